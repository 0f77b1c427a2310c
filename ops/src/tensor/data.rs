//! Making tensors from host data.

use gradloom_kernel::{DType, Dims, Element};
use num_complex::Complex;

use crate::{
    device::Device,
    error::{Result, ensure, or_panic, refusal},
    shape::{self, Ints},
    tensor::Tensor,
};

/// A number, or arrays, slices and vectors of numbers nested to any depth.
pub trait Nested {
    /// The type of the numbers.
    type Element: Element;

    #[doc(hidden)]
    fn nested_shape(first: Option<&Self>, shape: &mut Vec<usize>);

    /// Appends the numbers, or gives the first two lengths at one depth that differ.
    #[doc(hidden)]
    fn append_to(
        &self,
        shape: &[usize],
        elements: &mut Vec<Self::Element>,
    ) -> Result<(), (usize, usize)>;
}

macro_rules! numbers {
    ($($number:ty),*) => {$(
        impl Nested for $number {
            type Element = $number;

            fn nested_shape(_: Option<&Self>, _: &mut Vec<usize>) {}

            fn append_to(&self, _: &[usize], elements: &mut Vec<$number>) -> Result<(), (usize, usize)> {
                elements.push(*self);
                Ok(())
            }
        }
    )*};
}

numbers!(f32, f64, half::f16, half::bf16, Complex<f32>, Complex<f64>, i64, i32, i16, i8, u8, bool);

macro_rules! lists {
    ($([$($generics:tt)*] $list:ty, $empty:expr;)*) => {$(
        impl<T: Nested, $($generics)*> Nested for $list {
            type Element = T::Element;

            fn nested_shape(first: Option<&Self>, shape: &mut Vec<usize>) {
                shape.push(first.map_or($empty, |list| list.len()));
                T::nested_shape(first.and_then(|list| list.first()), shape);
            }

            fn append_to(&self, shape: &[usize], elements: &mut Vec<T::Element>) -> Result<(), (usize, usize)> {
                if self.len() != shape[0] {
                    return Err((shape[0], self.len()));
                }
                self.iter().try_for_each(|item| item.append_to(&shape[1..], elements))
            }
        }
    )*};
}

lists! {
    [const N: usize] [T; N], N;
    [const N: usize] &[T; N], N;
    [] &[T], 0;
    [] Vec<T>, 0;
    [] &Vec<T>, 0;
}

impl Tensor {
    /// A tensor on the default device with the shape and the type of `data`.
    /// Rust takes a bare `1.0` as `f64`, so write `1.0f32` for `f32`.
    pub fn try_new<T: Nested>(data: T) -> Result<Tensor> {
        let (mut shape, mut elements) = (Vec::new(), Vec::new());
        T::nested_shape(Some(&data), &mut shape);
        let ragged = |(a, b)| {
            refusal!("lists at one depth must be equally long, but have {a} and {b} items")
        };
        let tensor = data.append_to(&shape, &mut elements).map_err(ragged);
        tensor
            .and_then(|()| Tensor::try_from_slice(&elements, shape))
            .map_err(|error| error.about("new"))
    }

    /// [`try_new`](Tensor::try_new), which panics on an error.
    ///
    /// ```
    /// # use gradloom_ops::Tensor;
    /// assert_eq!(Tensor::new([[1.0f32, 2.0, 3.0], [4.0, 5.0, 6.0]]).shape(), [2, 3]);
    /// ```
    #[track_caller]
    pub fn new(data: impl Nested) -> Tensor {
        or_panic(Tensor::try_new(data))
    }

    /// A tensor on `device` from row-major elements in the host's byte order.
    pub fn from_bytes(
        bytes: &[u8],
        dtype: DType,
        shape: impl Into<Ints>,
        device: &Device,
    ) -> Result<Tensor> {
        let shape = check_bytes(bytes, dtype, &shape.into())?;
        Ok(Tensor::from_array(device.0.upload(dtype.to_real(), &shape, bytes)?)
            .marked(dtype.is_complex()))
    }

    /// [`from_bytes`](Tensor::from_bytes) that never starts pending work, such as the random
    /// initialisation which these weights are about to replace.
    #[doc(hidden)]
    pub fn from_weight_bytes(
        bytes: &[u8],
        dtype: DType,
        shape: &[usize],
        device: &Device,
    ) -> Result<Tensor> {
        let shape = check_bytes(bytes, dtype, &shape.into())?;
        let array = device.0.upload_weights(dtype.to_real(), &shape, bytes)?;
        Ok(Tensor::from_array(array).marked(dtype.is_complex()))
    }

    /// A tensor on the default device from row-major elements.
    pub fn try_from_slice<T: Element>(elements: &[T], shape: impl Into<Ints>) -> Result<Tensor> {
        let tensor = Tensor::from_bytes(
            bytemuck::cast_slice(elements),
            T::DTYPE,
            shape,
            &Device::try_default()?,
        );
        tensor.map_err(|error| error.about("from_slice"))
    }

    /// [`try_from_slice`](Tensor::try_from_slice), which panics on an error.
    #[track_caller]
    pub fn from_slice<T: Element>(elements: &[T], shape: impl Into<Ints>) -> Tensor {
        or_panic(Tensor::try_from_slice(elements, shape))
    }

    /// [`from_slice`](Tensor::from_slice) for a vector.
    #[track_caller]
    pub fn from_vec<T: Element>(elements: Vec<T>, shape: impl Into<Ints>) -> Tensor {
        Tensor::from_slice(&elements, shape)
    }
}

/// The shape in storage, if the bytes are elements of this type that fill it.
fn check_bytes(bytes: &[u8], dtype: DType, shape: &Ints) -> Result<Dims> {
    let mut shape = shape::sizes(shape)?;
    let (wanted, given) =
        (shape.iter().product::<usize>(), bytes.len() as f64 / dtype.size() as f64);
    ensure!(
        bytes.len() == wanted * dtype.size(),
        "{dtype}{:?} has {wanted} elements, but {given} are given",
        &shape[..]
    );
    ensure!(
        dtype != DType::Bool || bytes.iter().all(|&byte| byte <= 1),
        "a byte of a bool must be 0 or 1"
    );
    shape.extend(dtype.is_complex().then_some(2));
    shape::check_limits(&shape).map(|()| shape)
}
