//! Binds a WebAssembly module for JavaScript, and serves it on localhost with a page, or writes it out.

#![forbid(unsafe_code)]

use std::{collections::HashMap, fs, io::Write, net::Ipv4Addr, path::PathBuf, process::ExitCode};

use clap::Parser;
use tiny_http::{HTTPVersion, Header, Method, Response, Server};
use wasm_bindgen_cli_support::Bindgen;

type Outcome<T> = Result<T, Box<dyn std::error::Error + Send + Sync>>;

/// Serves a page, which imports the module from `./module.js`.
#[derive(Parser)]
struct Options {
    /// A module that was built with wasm-bindgen.
    module: PathBuf,
    /// The folder of `index.html` and the files beside it.
    page: PathBuf,
    /// 0 takes any that is free.
    #[arg(long, default_value_t = 8080)]
    port: u16,
    /// Serves nothing, and writes the module, its JavaScript and its types into the folder under this name.
    #[arg(long, value_name = "NAME")]
    write_as: Option<String>,
}

fn bindgen(options: &Options, name: &str) -> Outcome<Bindgen> {
    let mut bindgen = Bindgen::new();
    bindgen.input_path(&options.module).out_name(name).omit_default_module_path(false).web(true)?;
    Ok(bindgen)
}

fn write(options: &Options, name: &str) -> Outcome<()> {
    Ok(bindgen(options, name)?
        .typescript(true)
        .generate(&options.page)
        .map_err(|error| format!("{error:#}"))?)
}

/// Every file of the site by its name. Nothing else is ever served.
fn site(options: &Options) -> Outcome<HashMap<String, Vec<u8>>> {
    let mut files = HashMap::new();
    let entries = fs::read_dir(&options.page);
    for entry in entries.map_err(|error| format!("{}: {error}", options.page.display()))? {
        let entry = entry?;
        if entry.path().is_file() {
            files.insert(entry.file_name().to_string_lossy().into(), fs::read(entry.path())?);
        }
    }
    let mut bound =
        bindgen(options, "module")?.generate_output().map_err(|error| format!("{error:#}"))?;
    files.insert("module.js".into(), bound.js().into());
    files.insert("module_bg.wasm".into(), bound.wasm_mut().emit_wasm());
    Ok(files)
}

fn content_type(name: &str) -> Header {
    let kind = match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css",
        Some("js") => "text/javascript",
        Some("svg") => "image/svg+xml",
        Some("wasm") => "application/wasm",
        _ => "application/octet-stream",
    };
    Header::from_bytes("Content-Type", kind).expect("the header is ASCII")
}

fn serve(options: &Options) -> Outcome<()> {
    let (files, port) = (site(options)?, options.port);
    let server = Server::http((Ipv4Addr::LOCALHOST, port))
        .map_err(|error| format!("cannot listen on port {port}: {error}; try another `--port`"))?;
    println!("Open http://{}/", server.server_addr());
    for request in server.incoming_requests() {
        let path = request.url().split('?').next().unwrap_or_default().trim_start_matches('/');
        let name = if path.is_empty() { "index.html" } else { path };
        let response = match files.get(name) {
            Some(bytes) => Response::from_data(&bytes[..]).with_header(content_type(name)),
            None => Response::from_string("There is no such file.").with_status_code(404),
        };
        // tiny_http can leave one of a burst of connections waiting until another closes. A browser
        // closes each after an answer in HTTP/1.0.
        let is_head = *request.method() == Method::Head;
        let mut writer = request.into_writer();
        let sent = response.raw_print(&mut writer, HTTPVersion(1, 0), &[], is_head, None);
        // A browser may hang up at any time.
        _ = sent.and_then(|()| writer.flush());
    }
    Ok(())
}

fn main() -> ExitCode {
    let options = Options::parse();
    let outcome =
        options.write_as.as_ref().map_or_else(|| serve(&options), |name| write(&options, name));
    if let Err(error) = outcome {
        eprintln!("gradloom-serve: {error}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}
