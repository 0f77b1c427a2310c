//! Getting at the elements of an array: on the host, with or without blocking, or on the device.

use std::{ops::Range, sync::Arc};

use gradloom_kernel::{BackendError, Buffer, Layout};

use crate::record::{
    array::Array,
    fault::{Error, Fault},
    runtime::{Reason, Runtime},
    value::{State, Stored, Value},
};

impl Runtime {
    /// Computes those of `values` that are recipes, if they fit the budget.
    pub(crate) fn store_now(&self, values: &[Value]) {
        if values.iter().any(|value| matches!(*value.0.state.lock(), State::Recipe(_))) {
            _ = self.flush_for(Reason::Read(values));
        }
    }

    /// Computes a value, without waiting for the device.
    pub(crate) fn stored(&self, value: &Value) -> Result<Stored, Error> {
        self.check_lock()?;
        if matches!(*value.0.state.lock(), State::Recipe(_)) {
            self.flush_for(Reason::Read(std::slice::from_ref(value)))?;
        }
        match &*value.0.state.lock() {
            State::Stored(stored) => Ok(stored.clone()),
            State::Failed(fault) => {
                Err(fault.settle(self.backend()).expect_err("a failure is a raised fault"))
            }
            State::Symbolic(_) => Err(Error::Symbolic),
            State::Recipe(_) | State::Spent => {
                unreachable!("a flush stores the value that is read")
            }
        }
    }
}

#[doc(hidden)]
impl Array {
    /// Computes the elements and gives them in row-major order, as host bytes.
    pub fn read(&self) -> Result<Vec<u8>, Error> {
        if self.layout.numel() == 0 {
            return Ok(Vec::new());
        }
        let backend = self.runtime().backend();
        if !backend.can_block() {
            let message = "this reads a tensor, and a browser cannot wait for its GPU: await \
                           `to_cpu_async`, and use that copy";
            return Err(BackendError::Unsupported(message.into()).into());
        }
        let runtime = self.runtime();
        let read = runtime.stored(&self.value).and_then(|stored| {
            let due = runtime.due_at_read();
            let (faults, part) =
                (|| stored.faults.iter().chain(&due), (&*stored.buffer, self.reach()));
            let bytes = Fault::find_out(faults(), Some(part), backend);
            faults().try_for_each(|fault| fault.settle(backend))?;
            self.in_order(bytes?)
        });
        read.inspect(|_| runtime.settle_skips_after_read())
            .map_err(|error| runtime.mark_reported(error))
    }

    /// The async form of [`read`](Array::read). The work starts at the call.
    pub fn read_async(self) -> impl Future<Output = Result<Vec<u8>, Error>> + Send {
        let runtime = self.runtime().clone();
        let stored = (self.layout.numel() > 0).then(|| runtime.stored(&self.value));
        runtime.submit();
        let due = runtime.due_at_read();
        // The future holds the value, so no flush meanwhile reuses its buffer.
        let read = async move {
            let Some(stored) = stored.transpose()? else { return Ok(Vec::new()) };
            let backend = self.runtime().backend();
            for fault in stored.faults.iter().chain(&due) {
                fault.settle_async(backend).await?;
            }
            self.in_order(backend.download_async(stored.buffer, self.reach()).await?)
        };
        async move { read.await.map_err(|error| runtime.mark_reported(error)) }
    }

    /// Starts computing the value, which is not empty, and gives its buffer. That keeps its
    /// contents for as long as the array is held. Only faults that are known already are reported.
    pub fn buffer(&self) -> Result<Arc<Buffer>, Error> {
        let buffer = self.runtime().stored(&self.value).and_then(|stored| {
            stored.faults.iter().filter_map(|fault| fault.known()).collect::<Result<(), _>>()?;
            Ok(stored.buffer)
        });
        self.runtime().submit();
        buffer.map_err(|error| self.runtime().mark_reported(error))
    }

    /// [`buffer`](Array::buffer), which waits to find out about every fault, as a read does.
    pub fn checked_buffer(&self) -> Result<Arc<Buffer>, Error> {
        Array { value: self.value.clone(), layout: Layout::contiguous(&[]) }.read()?;
        self.buffer()
    }

    /// Computes arrays of one device in one flush, so that they share their work.
    pub fn compute_together<'a>(arrays: impl Iterator<Item = &'a Array>) -> Result<(), Error> {
        let mut values = Vec::from_iter(arrays.map(|array| array.value.clone()));
        values.retain(|it| it.numel() > 0 && matches!(*it.0.state.lock(), State::Recipe(_)));
        let Some(runtime) = values.first().map(|first| first.runtime().clone()) else {
            return Ok(());
        };
        values.retain(|value| Arc::ptr_eq(value.runtime(), &runtime));
        runtime.flush_for(Reason::Read(&values)).map_err(|error| runtime.mark_reported(error))
    }

    /// The part of the value that the elements lie in.
    fn reach(&self) -> Range<usize> {
        let dims = self.layout.dims();
        let behind: usize =
            dims.map(|(size, stride)| (size - 1) * stride.min(0).unsigned_abs()).sum();
        let first = self.layout.offset() - behind;
        first..first + self.layout.span()
    }

    /// Picks the elements from the bytes of [`reach`](Array::reach).
    fn in_order(&self, bytes: Vec<u8>) -> Result<Vec<u8>, Error> {
        if self.layout.is_contiguous() {
            return Ok(bytes);
        }
        let (first, size) = (self.reach().start, self.dtype().size());
        let (mut gathered, needed) = (Vec::new(), self.layout.numel().saturating_mul(size));
        gathered.try_reserve_exact(needed).map_err(|_| BackendError::OutOfMemory(needed))?;
        for at in self.layout.positions() {
            gathered.extend_from_slice(&bytes[(at - first) * size..][..size]);
        }
        Ok(gathered)
    }
}
