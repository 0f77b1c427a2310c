//! Proximal policy optimisation. An episode plans one step, and each distinct question in it is an action.
//!
//! An episode has about a hundred actions, and the few that lose much would hide the effect of all
//! others. So for a yes or a no, each episode flips one decision of the policy's own plan and keeps
//! the rest ("vine" sampling).

use gradloom::{policy::Policy, prelude::*};
use gradloom_plan::policy::{features::Head, learned::Learned};

use super::{
    Run,
    student::{column, imitated},
};
use crate::{
    Outcome,
    explorer::{Decision, Explorer, SPREAD},
    mean,
};

const GAMES: usize = 24;
/// For each problem: the most episodes that flip a decision, and the number with noise on the
/// scores of candidates.
const BRANCHES: usize = 40;
const EPISODES: usize = 8;
const EPOCHS: usize = 6;
const CLIP: f64 = 0.5;
/// No episode counts for more than this.
const LARGEST_ADVANTAGE: f64 = 0.05;
/// The weight of a pull towards the heuristic. The other answer must gain about 8 times this for
/// the policy to switch to it.
const LOYALTY: f64 = 5e-5;

/// A decision, and how much better than usual it did, times its weight.
type Sample = (Decision, f32);

fn log_likelihood(head: Head, scores: &Tensor, actions: &Tensor) -> Tensor {
    match head {
        Head::Evict => ((actions - scores) / f64::from(SPREAD)).square() * -0.5,
        _ => (scores * actions).logsigmoid(),
    }
}

fn advantage(reward: f64, usual: f64) -> f32 {
    (reward - usual).clamp(-LARGEST_ADVANTAGE, LARGEST_ADVANTAGE) as f32
}

impl Run<'_> {
    pub(super) fn improve_by_ppo(&mut self, rng: &mut fastrand::Rng) -> Outcome<()> {
        let (policy, mut samples) = (self.policy(), Vec::new());
        for problem in self.choose(GAMES, rng) {
            samples.extend(match self.heads {
                [Head::Evict] => self.explore(&policy, problem, rng)?,
                _ => self.branch(&policy, problem, rng)?,
            });
        }
        for _ in 0..EPOCHS {
            self.optimizer.zero_grad();
            for (network, &head) in self.heads.iter().enumerate() {
                let own = samples.iter().filter(|(decision, _)| decision.head == head);
                let (decisions, advantages): (Vec<_>, Vec<_>) = own.copied().unzip();
                let advantages = Tensor::from_vec(advantages, decisions.len());
                let (scores, actions) =
                    (self.student.scores(network, &decisions), column(&decisions, |it| it.action));
                let before = log_likelihood(head, &column(&decisions, |it| it.score), &actions);
                let ratio = (log_likelihood(head, &scores, &actions) - before).exp();
                let gain = (&ratio * &advantages)
                    .minimum(ratio.clamp(1.0 - CLIP, 1.0 + CLIP) * &advantages);
                let straying = (scores - column(&decisions, imitated)).square() * LOYALTY;
                (straying - gain).sum(..).try_backward()?;
            }
            self.optimizer.step();
        }
        Ok(())
    }

    /// Flips one answer in each episode. A sample's weight is the odds of that other answer.
    fn branch(
        &mut self,
        policy: &Learned,
        problem: usize,
        rng: &mut fastrand::Rng,
    ) -> Outcome<Vec<Sample>> {
        let trunk = Explorer::new(policy);
        let usual = self.rewards(&[(problem, &trunk)])?[0];
        self.log(&trunk, problem, usual)?;
        let chosen = rng.choose_multiple(trunk.decisions(), BRANCHES);
        let branches = Vec::from_iter(chosen.iter().map(|&(key, _)| trunk.flipping(key)));
        let rewards =
            self.rewards(&Vec::from_iter(branches.iter().map(|it| (problem, it as &dyn Policy))))?;
        let (name, mut samples) = (&self.problems[problem].example.name, Vec::new());
        for ((_, decision), reward) in chosen.into_iter().zip(rewards) {
            let other = Decision { action: -decision.action, ..decision };
            self.log.iter_mut().try_for_each(|log| other.log(name, reward, log))?;
            let odds = 1.0 / (1.0 + (-other.action * other.score).exp());
            samples.push((other, advantage(reward, usual) * odds));
        }
        Ok(samples)
    }

    fn explore(
        &mut self,
        policy: &Learned,
        problem: usize,
        rng: &mut fastrand::Rng,
    ) -> Outcome<Vec<Sample>> {
        let explorers = Vec::from_iter((0..EPISODES).map(|_| Explorer::noisy(policy, rng.u64(..))));
        let rewards =
            self.rewards(&Vec::from_iter(explorers.iter().map(|it| (problem, it as &dyn Policy))))?;
        let (usual, mut samples) = (mean(rewards.iter().copied()), Vec::new());
        for (explorer, reward) in explorers.iter().zip(rewards) {
            self.log(explorer, problem, reward)?;
            samples.extend(
                explorer.decisions().into_iter().map(|(_, it)| (it, advantage(reward, usual))),
            );
        }
        Ok(samples)
    }
}
