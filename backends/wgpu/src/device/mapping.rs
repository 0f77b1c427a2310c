//! Maps a buffer for the host to read, as a future.

use std::sync::Arc;
use std::task::{Poll, Waker};

use parking_lot::Mutex;

#[derive(Default)]
struct Answer {
    has_come: bool,
    failed: bool,
    waker: Option<Waker>,
}

/// A request to map a buffer. Dropping it unmaps the buffer, even if the read was abandoned, so
/// the pool never hands out a mapped one.
pub struct Mapping<'a> {
    buffer: &'a wgpu::Buffer,
    answer: Arc<Mutex<Answer>>,
}

impl Mapping<'_> {
    pub fn start(buffer: &wgpu::Buffer) -> Mapping<'_> {
        let answer = Arc::new(Mutex::new(Answer::default()));
        let shared = answer.clone();
        buffer.map_async(wgpu::MapMode::Read, .., move |result| {
            let answer = Answer { has_come: true, failed: result.is_err(), waker: None };
            let waker = std::mem::replace(&mut *shared.lock(), answer).waker;
            waker.into_iter().for_each(Waker::wake);
        });
        Mapping { buffer, answer }
    }

    pub fn is_answered(&self) -> bool {
        self.answer.lock().has_come
    }

    /// Waits for the answer. A valid request fails only if the device is lost.
    pub async fn done(&self) -> Result<(), String> {
        let answered = std::future::poll_fn(|context| {
            let mut answer = self.answer.lock();
            answer.waker = Some(context.waker().clone());
            if answer.has_come { Poll::Ready(answer.failed) } else { Poll::Pending }
        });
        if answered.await { Err("it was lost".into()) } else { Ok(()) }
    }

    pub fn view(&self) -> Result<wgpu::BufferView, String> {
        self.buffer.get_mapped_range(..).map_err(|error| error.to_string())
    }
}

impl Drop for Mapping<'_> {
    fn drop(&mut self) {
        // To unmap a buffer whose mapping failed is an error, which a user's handler would get.
        if !self.answer.lock().failed {
            self.buffer.unmap();
        }
    }
}
