//! Switches and clocks for measuring submission on a GPU, by the words in `GRADLOOM_TRIAL`.

use std::sync::LazyLock;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Instant;

static WORDS: LazyLock<Vec<bool>> = LazyLock::new(|| {
    let text = std::env::var("GRADLOOM_TRIAL").unwrap_or_default();
    Vec::from(["clocks", "inline", "sleep", "reuse", "short"].map(|word| text.contains(word)))
});
static NANOS: [AtomicU64; 5] = [const { AtomicU64::new(0) }; 5];

pub fn is_on(word: usize) -> bool {
    WORDS[word]
}

pub fn clocked<T>(clock: usize, work: impl FnOnce() -> T) -> T {
    let start = is_on(0).then(Instant::now);
    let result = work();
    start.inspect(|start| _ = NANOS[clock].fetch_add(start.elapsed().as_nanos() as u64, Relaxed));
    result
}

pub fn report(submissions: u64) {
    if is_on(0) {
        let [encode, submit, drain, wait, wake] =
            NANOS.each_ref().map(|it| it.swap(0, Relaxed) / 1000);
        eprintln!(
            "us: encode {encode} submit {submit} drain {drain} wait {wait} wake {wake} at submission {submissions}"
        );
    }
}
