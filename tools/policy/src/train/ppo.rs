//! Proximal policy optimisation. An episode plans one step, and each distinct question in it is an
//! action that shares the episode's reward.

use gradloom::{policy::Policy, prelude::*};
use gradloom_compiler::study::Head;

use super::{Run, student::column};
use crate::{
    Outcome, mean,
    player::{Decision, Player, SPREAD},
};

const GAMES: usize = 8;
/// For each game. Their mean reward is the baseline of each.
const EPISODES: usize = 8;
const EPOCHS: usize = 4;
const CLIP: f64 = 0.2;
/// Rewards in a game that differ by less than this are not magnified.
const LEAST_SPREAD: f64 = 0.01;
/// Keeps answers that make no difference from becoming certain, so that they are still explored.
const ENTROPY: f64 = 0.002;

fn log_likelihood(head: Head, scores: &Tensor, actions: &Tensor) -> Tensor {
    match head {
        Head::Evict => ((actions - scores) / f64::from(SPREAD)).square() * -0.5,
        _ => (scores * actions).logsigmoid(),
    }
}

impl Run<'_> {
    pub(super) fn improve_by_ppo(&mut self, rng: &mut fastrand::Rng) -> Outcome<()> {
        let (policy, heads) = (self.policy(), self.heads);
        let chosen = self.choose(GAMES, rng);
        let players = Vec::from_iter(
            (0..chosen.len() * EPISODES).map(|_| Player::exploring(&policy, heads, rng.u64(..))),
        );
        let episodes = players
            .iter()
            .enumerate()
            .map(|(at, player)| (chosen[at / EPISODES], player as &dyn Policy));
        let rewards = self.rewards(&Vec::from_iter(episodes))?;

        let mut samples = Vec::<(Decision, f32)>::new();
        for ((players, rewards), &game) in
            players.chunks(EPISODES).zip(rewards.chunks(EPISODES)).zip(&chosen)
        {
            let usual = mean(rewards.iter().copied());
            let spread = mean(rewards.iter().map(|reward| (reward - usual).powi(2))).sqrt();
            for (player, &reward) in players.iter().zip(rewards) {
                self.log(player, game, reward)?;
                let advantage = ((reward - usual) / spread.max(LEAST_SPREAD)) as f32;
                samples.extend(
                    player.decisions().into_iter().map(|(_, decision)| (decision, advantage)),
                );
            }
        }
        for _ in 0..EPOCHS {
            self.optimizer.zero_grad();
            for (network, &head) in heads.iter().enumerate() {
                let own = samples.iter().filter(|(decision, _)| decision.head == head);
                let (decisions, advantages): (Vec<_>, Vec<_>) = own.copied().unzip();
                let advantages = Tensor::from_vec(advantages, decisions.len());
                let (scores, actions) =
                    (self.student.scores(network, &decisions), column(&decisions, |it| it.action));
                let before = log_likelihood(head, &column(&decisions, |it| it.score), &actions);
                let ratio = (log_likelihood(head, &scores, &actions) - before).exp();
                let mut gain = (&ratio * &advantages)
                    .minimum(ratio.clamp(1.0 - CLIP, 1.0 + CLIP) * &advantages);
                if head != Head::Evict {
                    gain = &gain + (scores.softplus() - &scores * scores.sigmoid()) * ENTROPY;
                }
                (-gain.sum(..) / players.len()).try_backward()?;
            }
            self.optimizer.step();
        }
        Ok(())
    }
}
