//! The `gradloom` command.

#![forbid(unsafe_code)]

mod bench;
mod case;
mod check;
mod codegen;
mod limits;
#[cfg(feature = "onnx")]
mod onnx;
mod selftest;

use std::{
    io::{self, Write},
    path::PathBuf,
    process::ExitCode,
    time::Duration,
};

use clap::{Args, Parser, builder::PossibleValuesParser};
use gradloom::Device;
use gradloom_models::Workload;

type Outcome<T> = Result<T, Box<dyn std::error::Error>>;

/// Checks, times and explains gradloom, and generates op bindings.
#[derive(Parser)]
#[command(name = "gradloom", version)]
enum Command {
    /// Runs files of conformance cases, lists each failure, and exits with 1 if there is any.
    Check {
        /// Files with one JSON case a line.
        #[arg(required = true)]
        files: Vec<PathBuf>,
        #[command(flatten)]
        target: Target,
    },
    /// Compares every kind of kernel with the reference, describes the device for a bug report, and exits with 1 if any is wrong.
    Selftest {
        #[command(flatten)]
        target: Target,
        /// Runs only this group of checks. It may be given several times.
        #[arg(long, value_name = "GROUP", hide_possible_values = true, value_parser = PossibleValuesParser::new(selftest::group_names()))]
        only: Vec<String>,
    },
    /// Times a training step, and prints one line of JSON.
    Bench {
        #[command(flatten)]
        job: Job,
        #[command(flatten)]
        method: bench::Method,
    },
    /// Prints the kernels of a steady training step: what each stores, what it inlines, and its code.
    Explain {
        #[command(flatten)]
        job: Job,
        /// Prints a Graphviz picture instead.
        #[arg(long)]
        dot: bool,
    },
    /// Times each kernel of a steady training step, and lists the dearest first.
    Profile {
        #[command(flatten)]
        job: Job,
        /// Also writes a timeline that Perfetto opens.
        #[arg(long, value_name = "FILE")]
        trace: Option<PathBuf>,
    },
    /// Times the tilings of a workload's kernels, and writes a policy that has the quickest.
    Specialise {
        #[command(flatten)]
        job: Job,
        /// The policy file
        #[arg(long, default_value = "policy.json", value_name = "FILE")]
        out: PathBuf,
        /// About how long it may take
        #[arg(long, default_value_t = 30)]
        seconds: u16,
    },
    /// Writes a project that builds the ops of your own specs for Rust, C or Python.
    Codegen(codegen::Request),
    /// Builds a corpus of graphs, trains the compiler's policy on it, and compares policies.
    Policy {
        #[command(subcommand)]
        command: gradloom_policy::Command,
        /// cpu, wgpu, or wgpu:ADAPTER [default: $GRADLOOM_DEVICE, or cpu]
        #[arg(long, global = true)]
        device: Option<String>,
    },
    /// Checks ONNX models against the outputs that are expected of them.
    #[cfg(feature = "onnx")]
    Onnx {
        #[command(subcommand)]
        command: onnx::Command,
    },
    /// Lists the CPU and each WebGPU adapter, with features and limits.
    Devices,
}

#[derive(Args)]
struct Target {
    /// cpu, wgpu, reference, or wgpu:ADAPTER with a number or part of a name from `devices` [default: $GRADLOOM_DEVICE, or cpu]
    #[arg(long)]
    device: Option<String>,
    /// never, always, heuristic, learned, random or a .json file [default: $GRADLOOM_POLICY, or the device's]
    #[arg(long)]
    policy: Option<String>,
}

#[derive(Args)]
struct Job {
    #[arg(value_parser = PossibleValuesParser::new(Workload::names().chain(Workload::large_names())))]
    workload: String,
    /// How many times its usual batch the workload gets
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..=1000))]
    scale: u16,
    /// The most bytes of device memory to use, by dropping and recomputing activations
    #[arg(long, value_name = "BYTES")]
    memory_budget: Option<usize>,
    #[command(flatten)]
    target: Target,
}

impl Target {
    /// Makes the chosen device the default.
    fn select(&self) -> Outcome<Device> {
        let device = self.device.as_deref().map_or_else(Device::try_default, str::parse)?;
        if let Some(policy) = &self.policy {
            device.set_policy(policy)?;
        }
        Device::set_default(device.clone());
        Ok(device)
    }
}

impl Job {
    fn start(&self) -> Outcome<(Device, Workload)> {
        let device = self.target.select()?;
        device.set_memory_budget(self.memory_budget);
        Ok((device, Workload::scaled(&self.workload, self.scale.into()).ok_or("unknown workload")?))
    }
}

fn run(command: Command, out: &mut impl Write) -> Outcome<ExitCode> {
    match command {
        Command::Check { files, target } => return check::run(&files, &target.select()?, out),
        Command::Selftest { target, only } => return selftest::run(&target.select()?, &only, out),
        Command::Bench { job, method } => {
            let (device, mut workload) = job.start()?;
            let report = bench::time(&job.workload, &mut workload, &device, method)?;
            // No one step stands for a workload whose steps differ.
            if !Workload::dynamic_names().any(|it| it == job.workload) {
                let step = bench::profile_of_step(&mut workload, &device)?;
                drop(workload);
                writeln!(out, "{}", limits::Shares::measure(&device, &step, report.ms)?)?;
            }
            writeln!(out, "{}", serde_json::to_string(&report)?)?;
        }
        Command::Explain { job, dot } => {
            let (device, mut workload) = job.start()?;
            let mut step = workload.step();
            let explanation = device.explain(|| step = step.clone().and_then(|_| workload.step()));
            step?;
            writeln!(out, "{}", if dot { explanation.dot() } else { explanation.to_string() })?;
        }
        Command::Profile { job, trace } => {
            let (device, workload) = job.start()?;
            let (profile, queue) = bench::profile(workload, &device)?;
            if let Some(path) = trace {
                std::fs::write(&path, profile.trace()).map_err(|error| {
                    gradloom::Error::file(path, format_args!("cannot be written: {error}"))
                })?;
            }
            queue.into_iter().try_for_each(|queue| writeln!(out, "{queue}"))?;
            writeln!(out, "{profile}")?;
        }
        Command::Specialise { job, out: path, seconds } => {
            let ((device, mut workload), mut loss) = (job.start()?, Ok(0.0));
            let step = || loss = loss.clone().and_then(|_| workload.step());
            let speed_up = device.specialise(&path, Duration::from_secs(seconds.into()), step)?;
            loss?;
            writeln!(out, "{}: {speed_up:.3} times as fast as `learned`", path.display())?;
        }
        Command::Codegen(request) => codegen::run(&request, out)?,
        Command::Policy { command, device } => {
            let device =
                device.map_or_else(|| Device::try_default().map(|it| it.name().into()), Ok)?;
            command.run(&device, out)?;
        }
        #[cfg(feature = "onnx")]
        Command::Onnx { command } => return onnx::run(command, out),
        Command::Devices => {
            writeln!(out, "cpu: {}", "cpu".parse::<Device>()?.description())?;
            for (position, adapter) in Device::adapters().iter().enumerate() {
                writeln!(out, "wgpu:{position}: {adapter}")?;
            }
            if let Err(error) = Device::wgpu() {
                writeln!(out, "wgpu: {error}")?;
            }
        }
    }
    Ok(ExitCode::SUCCESS)
}

fn main() -> ExitCode {
    run(Command::parse(), &mut io::stdout().lock()).unwrap_or_else(|error| {
        // A reader that stops early, such as `head`, is no news.
        if error
            .downcast_ref::<io::Error>()
            .is_none_or(|error| error.kind() != io::ErrorKind::BrokenPipe)
        {
            eprintln!("gradloom: {error}");
        }
        ExitCode::FAILURE
    })
}
