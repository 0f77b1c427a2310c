//! Ops and their gradients at the sizes of real models, where a GPU takes its fastest plans. The
//! reference would need hours for these, so the CPU computes what is expected, in `f32`.

use gradloom::DType::{self, BF16, F16, F32};
use gradloom::ops::{Conv2dOptions, MaxPool2dOptions, ScaledDotProductAttentionOptions};
use gradloom::{Device, Tensor, autograd};

use super::{Check, compare};
use crate::Outcome;

/// The tolerance where sums are exact in `f32`, and only a result in a half type is rounded.
fn exact(dtype: DType) -> f32 {
    match dtype {
        F16 => 1e-3,
        BF16 => 8e-3,
        _ => 0.0,
    }
}

/// The tolerance where each step rounds.
fn rounded(dtype: DType) -> f32 {
    if dtype == F16 { 5e-3 } else { 5e-5 }
}

/// Makes the same numbers for each device, all of which `f16` can hold.
struct Inputs {
    rng: fastrand::Rng,
    dtype: DType,
    /// Those whose gradients are compared.
    leaves: Vec<Tensor>,
}

impl Inputs {
    /// Multiples of `1 / steps` from -1 to 1. They have no gradient.
    fn constant(&mut self, shape: &[usize], steps: i8) -> Tensor {
        let number = |_| f32::from(self.rng.i8(-steps..=steps)) / f32::from(steps);
        let numbers = (0..shape.iter().product()).map(number).collect();
        Tensor::from_vec::<f32>(numbers, shape).cast(self.dtype)
    }

    fn leaf(&mut self, shape: &[usize], steps: i8) -> Tensor {
        let leaf = self.constant(shape, steps).requires_grad_(true);
        self.leaves.push(leaf.clone());
        leaf
    }

    /// -1, 0 and 1, whose sums of products are exact in any order.
    fn whole(&mut self, shape: &[usize]) -> Tensor {
        self.leaf(shape, 1)
    }

    fn real(&mut self, shape: &[usize]) -> Tensor {
        self.leaf(shape, 64)
    }

    /// Indices, of which one in eight is 0, as a padding token is.
    fn indices(&mut self, shape: &[usize], limit: i64) -> Tensor {
        let index = |_| if self.rng.u8(..8) == 0 { 0 } else { self.rng.i64(0..limit) };
        Tensor::from_vec::<i64>((0..shape.iter().product()).map(index).collect(), shape)
    }
}

/// The result of a function, and then the gradient of each of its leaves.
fn evaluate(dtype: DType, function: impl Fn(&mut Inputs) -> Tensor) -> Outcome<Vec<Vec<f32>>> {
    let mut inputs = Inputs { rng: fastrand::Rng::with_seed(0), dtype, leaves: Vec::new() };
    let mut results = vec![function(&mut inputs)];
    if !inputs.leaves.is_empty() {
        let weighted = (&results[0] * inputs.constant(results[0].shape(), 1)).sum(..);
        results.extend(autograd::grad([weighted], inputs.leaves)?);
    }
    Ok(results.iter().map(Tensor::try_to_vec).collect::<Result<_, _>>()?)
}

/// The checks of a group, being listed.
#[derive(Default)]
struct Checks(Vec<Check>);

impl Checks {
    fn add(
        &mut self,
        name: &str,
        (dtype, tolerance): (DType, fn(DType) -> f32),
        function: impl Fn(&mut Inputs) -> Tensor + Sync + 'static,
    ) {
        self.0.push(Check::new(format!("{name} in {dtype}"), move |device| {
            let found = device.scope(|| evaluate(dtype, &function))?;
            // That policy takes the plain algorithms, whose sums of whole numbers are exact.
            let cpu = Device::open("cpu")?;
            cpu.set_policy("never")?;
            let expected = cpu.scope(|| evaluate(F32, &function))?;
            for (number, (found, expected)) in found.iter().zip(&expected).enumerate() {
                let what = if number == 0 { "the result" } else { &format!("gradient {number}") };
                compare(what, found, expected, tolerance(dtype))?;
            }
            Ok(())
        }));
    }

    /// The CPU cannot be compared with itself, and the reference is too slow.
    fn unless_host(self, device: &Device) -> Vec<Check> {
        if matches!(device.name(), "cpu" | "reference") { Vec::new() } else { self.0 }
    }
}

pub fn products(device: &Device) -> Vec<Check> {
    let mut checks = Checks::default();
    // The two gradients of a product have the other transposes.
    let shapes = [
        ([2048, 1536, 512], [false, false]),
        ([2048, 1536, 512], [true, true]),
        ([1001, 1003, 517], [false, true]),
        ([64, 96, 32_768], [true, false]),
        ([4, 3072, 768], [false, true]),
        ([1, 3072, 768], [false, true]),
    ];
    for dtype in [F32, F16] {
        for ([m, n, k], flips) in shapes {
            let name = format!("{m} by {k} by {n}, transposes {flips:?}");
            checks.add(&name, (dtype, exact), move |x| {
                let a = if flips[0] { x.whole(&[k, m]).t() } else { x.whole(&[m, k]) };
                let b = if flips[1] { x.whole(&[n, k]).t() } else { x.whole(&[k, n]) };
                a.matmul(&b)
            });
        }
        checks.add("a batch of products", (dtype, exact), |x| {
            x.whole(&[48, 128, 64]).matmul(&x.whole(&[48, 64, 128]))
        });
        checks.add("a layer with a bias and GELU", (dtype, rounded), |x| {
            (x.real(&[1024, 256]) * 0.25).linear(&x.real(&[768, 256]), &x.real(&[768])).gelu()
        });
        if !device.description().contains("software") {
            // Enough multiply-adds for a GPU to tune the product.
            checks.add("a product that is repeated", (dtype, exact), |x| {
                let [a, b] = [[2048, 1024], [1024, 2048]].map(|shape| x.constant(&shape, 1));
                for _ in 0..if a.device().name() == "cpu" { 0 } else { 20 } {
                    let product = a.matmul(&b);
                    product.device().sync();
                }
                a.matmul(&b)
            });
        }
    }
    for [m, n, k] in [[1024, 768, 512], [301, 203, 117]] {
        checks.add(&format!("{m} by {k} by {n}"), (BF16, exact), move |x| {
            x.whole(&[m, k]).matmul(&x.whole(&[k, n]))
        });
    }
    checks.unless_host(device)
}

pub fn convolutions(device: &Device) -> Vec<Check> {
    let mut checks = Checks::default();
    // Channels in and out, the image's side, the window's side and the stride.
    let shapes = [[64, 64, 32, 3, 1], [3, 64, 64, 7, 2], [128, 256, 14, 1, 2]];
    for dtype in [F32, F16] {
        for [inputs, outputs, side, window, stride] in shapes {
            let name = format!("{inputs} to {outputs} channels, window {window}, stride {stride}");
            checks.add(&name, (dtype, exact), move |x| {
                let images = x.whole(&[16, inputs, side, side]);
                let weight = x.whole(&[outputs, inputs, window, window]);
                let options = Conv2dOptions::new().stride(stride).padding(window / 2);
                images.conv2d_with(&weight, None, options)
            });
        }
    }
    checks.add("a transposed convolution", (F32, exact), |x| {
        x.whole(&[8, 32, 24, 24]).conv_transpose2d(&x.whole(&[32, 48, 4, 4]), None)
    });
    checks.unless_host(device)
}

#[derive(Clone, Copy, Debug)]
enum Mask {
    None,
    Causal,
    Boolean,
    Additive,
}

pub fn attention(device: &Device) -> Vec<Check> {
    let mut checks = Checks::default();
    // The batch, the heads of queries and of keys, the queries, the keys and the width.
    let shapes = [
        ([4, 12, 12, 512, 512, 64], Mask::Causal),
        ([2, 8, 2, 384, 384, 128], Mask::Causal),
        ([4, 6, 6, 197, 197, 64], Mask::None),
        ([8, 4, 4, 256, 256, 32], Mask::Boolean),
        ([2, 4, 4, 130, 333, 80], Mask::Additive),
        ([2, 12, 12, 1, 2048, 64], Mask::None),
        ([1, 16, 4, 4, 4099, 128], Mask::Boolean),
    ];
    for dtype in [F32, F16] {
        for ([batch, heads, shared, queries, keys, width], mask) in shapes {
            let name = format!("{queries} queries on {keys} keys of width {width}, mask {mask:?}");
            checks.add(&name, (dtype, rounded), move |x| {
                // Decoding takes no gradient.
                let make = if queries < 8 { Inputs::constant } else { Inputs::leaf };
                let [q, k, v] = [(queries, heads), (keys, shared), (keys, shared)]
                    .map(|(len, heads)| make(x, &[batch, len, heads, width], 64).transpose(1, 2));
                let options = ScaledDotProductAttentionOptions::new().enable_gqa(shared < heads);
                let options = match mask {
                    Mask::None => options,
                    Mask::Causal => options.is_causal(true),
                    Mask::Boolean => options.attn_mask(&x.constant(&[batch, 1, 1, keys], 1).ge(0)),
                    Mask::Additive => options.attn_mask(&x.constant(&[queries, keys], 64)),
                };
                (q * 2).scaled_dot_product_attention_with(&k, &v, options)
            });
        }
    }
    checks.unless_host(device)
}

pub fn reductions(device: &Device) -> Vec<Check> {
    let mut checks = Checks::default();
    for dtype in [F32, F16] {
        for shape in [[8192, 768], [50_001, 33], [7, 300_000]] {
            let name = format!("the sums of the columns of {shape:?}");
            checks.add(&name, (dtype, exact), move |x| x.constant(&shape, 1).sum(0));
        }
        checks.add("layer norm", (dtype, rounded), |x| {
            x.real(&[4096, 768]).layer_norm(768, &x.real(&[768]), &x.real(&[768]))
        });
        checks.add("softmax", (dtype, rounded), |x| (x.real(&[3000, 1000]) * 4).softmax(1));
    }
    checks.add("a sum of all", (F32, exact), |x| x.constant(&[1 << 23], 1).sum(..));
    checks.add("channels less their means", (F32, rounded), |x| {
        let images = x.real(&[32, 64, 28, 28]);
        &images - images.mean([0, 2, 3]).reshape([64, 1, 1])
    });
    checks.add("cross-entropy", (F32, rounded), |x| {
        (x.real(&[128, 50_257]) * 4).cross_entropy(&x.indices(&[128], 50_257))
    });
    checks.add("a transpose", (F32, exact), |x| x.whole(&[1024, 1536]).t().contiguous());
    checks.unless_host(device)
}

pub fn scatters(device: &Device) -> Vec<Check> {
    let mut checks = Checks::default();
    for [words, width, tokens] in [[20_000, 256, 8192], [65, 128, 4096], [5000, 64, 1000]] {
        checks.add(&format!("an embedding of {words} words"), (F32, exact), move |x| {
            x.whole(&[words, width]).embedding(&x.indices(&[tokens], words as i64))
        });
    }
    for [rows, limit, len] in [[4, 70_000, 200_000], [512, 3000, 2000], [100_000, 16, 4]] {
        checks.add(
            &format!("a gather of {len} from each of {rows} rows"),
            (F32, exact),
            move |x| x.whole(&[rows, limit]).gather(1, &x.indices(&[rows, len], limit as i64)),
        );
    }
    checks.add("scatter_add down columns", (F32, exact), |x| {
        let (index, values) = (x.indices(&[30_000, 32], 9000), x.whole(&[30_000, 32]));
        x.whole(&[9000, 32]).scatter_add(0, &index, &values)
    });
    checks.add("max pooling", (F32, exact), |x| {
        x.real(&[8, 32, 56, 56]).max_pool2d_with(3, MaxPool2dOptions::new().stride(2).padding(1))
    });
    checks.unless_host(device)
}

pub fn routines(device: &Device) -> Vec<Check> {
    let mut checks = Checks::default();
    checks.add("a running sum", (F32, exact), |x| x.whole(&[3, 1_000_003]).cumsum(1));
    checks.add("a running product", (F32, exact), |x| {
        (x.constant(&[2, 100_000], 1).abs() * 2 - 1).cumprod(1)
    });
    checks.add("a sort", (F32, exact), |x| x.constant(&[2, 300_001], 64).argsort(1));
    checks.add("topk", (F32, exact), |x| x.real(&[32, 50_257]).topk(40, 1).0);
    for len in [2048, 4099] {
        checks
            .add(&format!("an FFT of {len}"), (F32, rounded), move |x| x.real(&[256, len]).rfft());
    }
    checks.unless_host(device)
}
