//! Differentiable samples of the gamma distribution, made on the device.

use gradloom_ops::{Result, Tensor, extend::or_panic, grad::Function};

use super::open_uniform;

/// Marsaglia and Tsang's method (2000) accepts at least 95% of its proposals, so this many all
/// fail less than once in 10¹⁰ samples.
const PROPOSALS: usize = 8;

/// An integrand is cut off where it has fallen by `e` to this power.
const DECAY: f64 = 20.0;

/// The positive nodes of the Gauss-Legendre rule of 16 points on `[-1, 1]`, each with its weight.
const NODES: [[f64; 2]; 8] = [
    [0.0950125098376374, 0.1894506104550685],
    [0.2816035507792589, 0.1826034150449236],
    [0.4580167776572274, 0.1691565193950025],
    [0.6178762444026438, 0.1495959888165767],
    [0.755404408355003, 0.1246289712555339],
    [0.8656312023878318, 0.0951585116824928],
    [0.9445750230732326, 0.0622535239386479],
    [0.9894009349916499, 0.0271524594117541],
];

/// The logarithm of a sample at a rate of 1, in at least `f32`. A small concentration would make
/// the sample itself underflow.
#[track_caller]
pub(super) fn log_standard_gamma(concentration: &Tensor) -> Tensor {
    let concentration = concentration.cast(concentration.dtype().widened());
    let concentration = concentration.masked_fill(&concentration.le(0), f64::NAN);
    // Below 1, a sample is one of a concentration that is greater by 1, times a power of a uniform number.
    let is_small = concentration.lt(1);
    let power = (open_uniform(&concentration).log() / &concentration).where_cond(&is_small, 0);
    or_panic(LogGamma.apply([concentration + is_small]))[0].clone() + power
}

/// The logarithm of a sample, for concentrations of at least 1.
struct LogGamma;

impl Function for LogGamma {
    fn forward(&self, inputs: &[Tensor], saved: &mut Vec<Tensor>) -> Result<Vec<Tensor>> {
        let centre = &inputs[0] - 1.0 / 3.0;
        let (spread, mut log_ratio) = ((&centre * 9.0).rsqrt(), centre.zeros_like());
        for _ in 0..PROPOSALS {
            let normal = centre.randn_like();
            // It is NaN for a proposal below zero, which is then not accepted.
            let proposal = (&normal * &spread).log1p() * 3.0;
            let bound = normal.square() / 2.0 + &centre * (&proposal - proposal.expm1());
            log_ratio = proposal.where_cond(&open_uniform(&centre).log().lt(bound), log_ratio);
        }
        let log = centre.log() + log_ratio;
        saved.extend([inputs[0].clone(), log.clone()]);
        Ok(vec![log])
    }

    /// The implicit gradient of Figurnov and others (2018): a sample keeps its quantile. For a
    /// sample `x` and a concentration `a`, the logarithm then changes by the integral of
    /// `(ln x + s - ψ(a)) · exp(a·s - x·(eˢ - 1))` from 0 to either infinity. This takes the side
    /// on which the integrand only falls.
    fn backward(&self, saved: &[Tensor], grads: &[Tensor]) -> Result<Vec<Option<Tensor>>> {
        let (concentration, log) = (&saved[0], &saved[1]);
        let (sample, excess) = (log.exp(), log - concentration.digamma());
        let gap = concentration - &sample;
        let (linear, bend) = (DECAY / gap.detach().abs(), DECAY / sample.detach());
        let left = &bend / 2.0 + (&bend * (&bend / 4.0 + 2.0)).sqrt();
        let right = (&bend + (&bend * 2.0).sqrt()).log1p();
        let half = (-left.minimum(&linear)).where_cond(&gap.gt(0), right.minimum(&linear)) / 2.0;
        let mut sum = half.zeros_like();
        for [node, weight] in NODES {
            for s in [&half * (1.0 - node), &half * (1.0 + node)] {
                sum =
                    &sum + (&excess + &s) * (&gap * &s - &sample * (s.expm1() - &s)).exp() * weight;
            }
        }
        Ok(vec![Some(&grads[0] * sum * half)])
    }
}
