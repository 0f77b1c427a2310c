//! Turns errors and panics into a status for C, and keeps a message that the thread can ask for.

use std::{
    any::Any,
    cell::RefCell,
    ffi::{CString, c_char},
    fmt::Display,
    panic::{AssertUnwindSafe, catch_unwind},
};

use gradloom::{Error, ErrorKind, Result};

/// `gradloom_status`, whose values the header explains.
#[allow(missing_docs)]
#[repr(i32)]
pub enum Status {
    Ok = 0,
    Argument = 1,
    Data = 2,
    Device = 3,
    Stale = 4,
    Gradient = 5,
    Internal = 6,
}

thread_local! {
    static LAST_ERROR: RefCell<CString> = RefCell::default();
}

/// An error in the arguments.
pub fn refusal(cause: impl Display) -> Error {
    Error::new(ErrorKind::Argument, cause)
}

/// Runs the body of an exported function.
pub fn guard(body: impl FnOnce() -> Result<()>) -> Status {
    let (status, message) = match catch_unwind(AssertUnwindSafe(body)) {
        Ok(Ok(())) => return Status::Ok,
        Ok(Err(error)) => (status_of(error.kind()), without_call_sites(&error.to_string())),
        Err(panic) => (Status::Internal, format!("panic: {}", message_of(&*panic))),
    };
    // A thread that is ending has nowhere to keep the message, but still gets the status.
    let _ = LAST_ERROR.try_with(|last| last.replace(c_string(&message)));
    status
}

/// Runs the body of an exported function, and names it in an error.
pub fn named(function: &str, body: impl FnOnce() -> Result<()>) -> Status {
    guard(|| body().map_err(|error| error.about(function)))
}

/// Runs the body of a function that frees, and so has no status to give.
pub fn silent(body: impl FnOnce()) {
    guard(|| {
        body();
        Ok(())
    });
}

/// The text for C, which would take a NUL for its end.
pub fn c_string(text: &str) -> CString {
    CString::new(text.replace('\0', "\\0")).unwrap_or_default()
}

/// The line that called an op is always one of the registry, which tells a user nothing.
fn without_call_sites(message: &str) -> String {
    let mut parts = message.split(" (called at ");
    let first = parts.next().unwrap_or_default();
    let rest = parts.map(|part| part.split_once(')').map_or(part, |(_, rest)| rest));
    [first].into_iter().chain(rest).collect()
}

fn status_of(kind: ErrorKind) -> Status {
    match kind {
        ErrorKind::Argument | ErrorKind::File | ErrorKind::UnknownOp => Status::Argument,
        ErrorKind::Data => Status::Data,
        ErrorKind::Device => Status::Device,
        ErrorKind::Stale => Status::Stale,
        ErrorKind::Gradient => Status::Gradient,
        _ => Status::Internal,
    }
}

fn message_of(panic: &(dyn Any + Send)) -> &str {
    let formatted = panic.downcast_ref::<String>().map(String::as_str);
    formatted.or(panic.downcast_ref::<&str>().copied()).unwrap_or("no message")
}

#[unsafe(no_mangle)]
extern "C" fn gradloom_last_error() -> *const c_char {
    LAST_ERROR.try_with(|last| last.borrow().as_ptr()).unwrap_or(c"".as_ptr())
}
