//! The most that a device does in a second, and the share of it that a step reaches.

use std::{fmt, time::Instant};

use gradloom::{Device, Profile, Result, Tensor};

/// A measurement doubles its size until it takes this many seconds, and is the best of these runs.
const LONG_ENOUGH: f64 = 0.004;
const RUNS: usize = 5;
/// The fewest and the most rows of square matrices: for a product, and for arrays beyond any cache.
const PRODUCT_SIZES: [usize; 2] = [256, 4096];
const STREAM_SIZES: [usize; 2] = [4096, 8192];

/// What a step does in a second, and what the device can do.
pub struct Shares {
    flops: [f64; 2],
    bytes: [f64; 2],
}

/// The best rate at which `work` gets through `amount` of a size.
fn best_rate(
    [mut size, most]: [usize; 2],
    amount: fn(f64) -> f64,
    work: fn(&Tensor) -> Tensor,
) -> Result<f64> {
    loop {
        let x = Tensor::rand([size, size]);
        let mut seconds = f64::INFINITY;
        for _ in 0..RUNS {
            x.device().try_sync()?;
            let (start, result) = (Instant::now(), work(&x));
            result.device().try_sync()?;
            seconds = seconds.min(start.elapsed().as_secs_f64());
        }
        if seconds >= LONG_ENOUGH || size >= most {
            return Ok(amount(size as f64) / seconds);
        }
        size *= 2;
    }
}

impl Shares {
    /// Measures the default device, beside a step that took `ms`. It lifts any memory budget.
    pub fn measure(device: &Device, step: &Profile, ms: f64) -> Result<Shares> {
        device.set_memory_budget(None);
        let flops = best_rate(PRODUCT_SIZES, |size| 2.0 * size.powi(3), |x| x.matmul(x))?;
        let bytes = best_rate(STREAM_SIZES, |size| 8.0 * size * size, |x| x + 1.0)?;
        Ok(Shares {
            flops: [step.flops() / ms * 1e3, flops],
            bytes: [step.bytes() / ms * 1e3, bytes],
        })
    }
}

impl fmt::Display for Shares {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let share = |[reached, limit]: [f64; 2], unit| {
            format!(
                "{:.0} of {:.0} {unit} ({:.0}%)",
                reached / 1e9,
                limit / 1e9,
                100.0 * reached / limit
            )
        };
        write!(
            f,
            "a step reaches {}, and {}",
            share(self.flops, "GFLOP/s"),
            share(self.bytes, "GB/s")
        )
    }
}
