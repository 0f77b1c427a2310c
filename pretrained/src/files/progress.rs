//! The progress bar of a download.

use std::sync::OnceLock;

use hf_hub::progress::{DownloadEvent, ProgressEvent, ProgressHandler};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// A bar on standard error, if that is a terminal. A file that is in the cache gets none.
pub struct DownloadBar {
    label: String,
    bar: OnceLock<ProgressBar>,
}

impl DownloadBar {
    pub fn new(label: &str) -> DownloadBar {
        DownloadBar { label: label.into(), bar: OnceLock::new() }
    }

    fn start(&self, bytes: u64) -> ProgressBar {
        let template = "{msg} {wide_bar} {bytes}/{total_bytes} {bytes_per_sec} {eta}";
        ProgressBar::new(bytes)
            .with_style(ProgressStyle::with_template(template).expect("the template is valid"))
            .with_message(self.label.clone())
            .with_finish(ProgressFinish::AndClear)
    }
}

impl ProgressHandler for DownloadBar {
    fn on_progress(&self, event: &ProgressEvent) {
        let ProgressEvent::Download(event) = event else { return };
        match (event, self.bar.get()) {
            (DownloadEvent::Start { total_bytes, .. }, _) => {
                self.bar.get_or_init(|| self.start(*total_bytes));
            }
            (DownloadEvent::Progress { files }, Some(bar)) => {
                files.iter().for_each(|file| bar.set_position(file.bytes_completed));
            }
            (DownloadEvent::AggregateProgress { bytes_completed, .. }, Some(bar)) => {
                bar.set_position(*bytes_completed);
            }
            (DownloadEvent::Complete, Some(bar)) => bar.finish_and_clear(),
            _ => {}
        }
    }
}
