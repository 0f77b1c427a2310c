//! Runs a product with a quantised matrix as a custom kernel, whose shaders serve every size.

use std::sync::Arc;

use gradloom_kernel::{
    BackendError, Buffer, Custom, DType, Dispatch, Launch, Port, QuantizedProduct, Routine, Scalar,
    Shader,
};

use crate::device::context::Context;
use crate::device::launch::custom::PreparedCustom;

const SOURCE: &str = include_str!("../../wgsl/library/quantized.wgsl");

/// The most rows that each read the matrix for themselves.
const THIN: usize = 4;
/// The side of a workgroup's part of the result in `tiled`.
const TILE: usize = 64;
/// The workgroups along the first axis, before the second is used.
const GRID: usize = 1 << 15;

pub struct PreparedQuantized {
    kernel: PreparedCustom,
    sizes: [Scalar; 3],
}

impl PreparedQuantized {
    pub fn new(context: Arc<Context>, product: &QuantizedProduct) -> Result<Self, BackendError> {
        let QuantizedProduct { matrix, rows, is_backward } = *product;
        let (entry, count) = match rows <= THIN && !is_backward {
            true => ("thin", rows * matrix.shape()[0]),
            false => ("tiled", rows.div_ceil(TILE) * product.widths()[1].div_ceil(TILE)),
        };
        let workgroups = [count.min(GRID) as u32, count.div_ceil(GRID) as u32, 1];
        let source =
            format!("const BITS = {}u;\nconst BACKWARD = {is_backward};\n{SOURCE}", matrix.bits);
        let specs = Routine::QuantizedProduct(*product).buffers();
        let port = |name, at: usize| Port { name, dtype: specs[at].dtype, len: specs[at].len };
        let custom = Custom {
            name: "quantized_product",
            inputs: vec![port("x", 0), port("words", 1)],
            outputs: vec![port("y", 2)],
            scalars: ["rows", "outputs", "inputs"].map(|name| (name, DType::I32)).into(),
            host: None,
            shader: Some(Shader {
                source: source.into(),
                dispatches: vec![Dispatch { entry, workgroups }],
            }),
        };
        let sizes = [rows, matrix.outputs, matrix.inputs].map(|size| Scalar::Int(size as i64));
        Ok(PreparedQuantized { kernel: PreparedCustom::new(context, &Arc::new(custom))?, sizes })
    }
}

impl Launch for PreparedQuantized {
    fn launch(&self, buffers: &[&Buffer], _: &[Scalar]) -> Result<(), BackendError> {
        self.kernel.launch(buffers, &self.sizes)
    }
}
