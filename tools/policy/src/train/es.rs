//! Evolution strategies: the weights move towards those perturbations of them that did better.

use gradloom::{policy::Policy, prelude::*};

use super::Run;
use crate::{Outcome, explorer::Explorer, mean, normal};

const GAMES: usize = 3;
/// Each perturbation is tried with both signs.
const PAIRS: usize = 12;
const DEVIATION: f64 = 0.08;

impl Run<'_> {
    pub(super) fn improve_by_es(&mut self, rng: &mut fastrand::Rng) -> Outcome<()> {
        let parameters = self.student.parameters();
        let centre = Vec::from_iter(parameters.iter().map(|parameter| parameter.detach().copy()));
        let mut draw = |like: &Tensor| {
            Tensor::from_vec((0..like.numel()).map(|_| normal(rng)).collect(), like.shape())
        };
        let directions =
            Vec::from_iter((0..PAIRS).map(|_| Vec::from_iter(centre.iter().map(&mut draw))));
        let shift = |direction: &[Tensor], by: f64| {
            let all = parameters.iter().zip(&centre).zip(direction);
            no_grad(|| {
                all.for_each(|((parameter, centre), noise)| {
                    _ = parameter.copy_(centre + noise * by)
                })
            });
        };
        let mut policies = Vec::new();
        for (direction, sign) in
            directions.iter().flat_map(|direction| [(direction, 1.0), (direction, -1.0)])
        {
            shift(direction, sign * DEVIATION);
            policies.push(self.policy());
        }
        shift(&directions[0], 0.0);

        let chosen = self.choose(GAMES, rng);
        let explorers = policies
            .iter()
            .flat_map(|policy| chosen.iter().map(|&problem| (problem, Explorer::new(policy))));
        let explorers = Vec::from_iter(explorers);
        let rewards = self.rewards(&Vec::from_iter(
            explorers.iter().map(|(problem, explorer)| (*problem, explorer as &dyn Policy)),
        ))?;
        for ((problem, explorer), &reward) in explorers.iter().zip(&rewards) {
            self.log(explorer, *problem, reward)?;
        }

        let totals =
            Vec::from_iter(rewards.chunks(chosen.len()).map(|own| mean(own.iter().copied())));
        let gains = Vec::from_iter(totals.chunks(2).map(|pair| pair[0] - pair[1]));
        let spread = mean(gains.iter().map(|gain| gain * gain)).sqrt().max(1e-3);
        for (at, parameter) in parameters.iter().enumerate() {
            let terms = directions
                .iter()
                .zip(&gains)
                .map(|(direction, gain)| &direction[at] * (-gain / spread));
            parameter.set_grad(&terms.reduce(|sum, term| sum + term).expect("there are pairs"));
        }
        self.optimizer.step();
        Ok(())
    }
}
