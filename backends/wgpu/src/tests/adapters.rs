//! Listing, choosing and refusing adapters.

use gradloom_kernel::Backend;

use super::{CPU, DEFAULT_LIMITS, GPU, open};
use crate::device::adapter::select;
use crate::device::{hlsl_compiler, missing_limit};
use crate::{Options, Wgpu, adapters};

#[test]
fn the_adapter_is_listed_and_software_can_be_refused() {
    let Some(backend) = open(Options::default(), |_| {}) else { return };
    assert!(adapters().iter().any(|report| report.to_string().starts_with(&backend.description())));
    let hardware = Wgpu::new(Options { hardware_only: true, ..Options::default() });
    assert_eq!(hardware.is_err(), backend.context.target.software);
}

#[test]
fn adapters_are_chosen_by_type_position_or_name() {
    use wgpu::DeviceType::IntegratedGpu;
    let info = |(name, kind): (&str, _)| wgpu::AdapterInfo {
        name: name.into(),
        ..wgpu::AdapterInfo::new(kind, wgpu::Backend::Vulkan)
    };
    let all = [("Fast 4090", GPU), ("Frugal 7", IntegratedGpu), ("pipe 15", CPU)].map(info);
    let (any, hardware) = (Options::default(), Options { hardware_only: true, ..DEFAULT_LIMITS });
    let chosen: [(_, &[usize]); 6] = [
        (None, &[0, 1]),
        (Some("1"), &[1]),
        (Some("4090"), &[0]),
        (Some("FRUGAL"), &[1]),
        (Some("vulkan"), &[0, 1]),
        (Some("software"), &[2]),
    ];
    for (wanted, positions) in chosen {
        assert_eq!(select(&all, wanted, any).unwrap(), positions, "{wanted:?}");
    }
    assert_eq!(select(&all[2..], None, any).unwrap(), [0]);
    let refused = [
        (select(&all, Some("7"), any), "`wgpu:1` (Frugal 7, integrated GPU, Vulkan)"),
        (select(&all[2..], None, hardware), "only the adapter pipe 15"),
        (select(&[], None, any), "install your GPU's driver"),
    ];
    for (outcome, words) in refused {
        assert!(outcome.as_ref().is_err_and(|error| error.contains(words)), "{outcome:?}");
    }
}

#[test]
fn an_adapter_is_refused_only_for_the_limits_that_plans_cannot_fit() {
    let usual = wgpu::Limits::default;
    let cramped = wgpu::Limits {
        max_storage_buffer_binding_size: 64 << 20,
        max_compute_workgroup_storage_size: 16_352,
        ..usual()
    };
    assert_eq!([usual(), cramped].each_ref().map(missing_limit), [None, None]);
    let refused = [
        (
            wgpu::Limits { max_storage_buffers_per_shader_stage: 4, ..usual() },
            "4, but must be at least 8",
        ),
        (
            wgpu::Limits { max_compute_invocations_per_workgroup: 128, ..usual() },
            "per_workgroup` is 128",
        ),
        (wgpu::Limits { max_compute_workgroup_size_x: 128, ..usual() }, "size_x` is 128"),
    ];
    for (limits, words) in refused {
        let reason = missing_limit(&limits);
        assert!(reason.as_ref().is_some_and(|reason| reason.contains(words)), "{reason:?}");
    }
}

#[test]
fn the_compiler_for_dx12_is_the_one_named_or_else_the_one_beside_the_program() {
    use wgpu::Dx12Compiler::{Auto, Fxc, StaticDxc};
    let folder = tempfile::tempdir().unwrap();
    let (program, library) = (folder.path().join("app.exe"), folder.path().join("dxcompiler.dll"));
    let chosen = |named| hlsl_compiler::describe(&hlsl_compiler::choose(named, Some(&program)));
    assert!([None, Some(Auto)].map(chosen).iter().all(|it| it.starts_with("FXC")));
    assert_eq!(chosen(Some(StaticDxc)), "DXC, linked in");
    std::fs::write(&library, "").unwrap();
    assert_eq!(chosen(None), format!("DXC, from {}", library.display()));
    assert!(chosen(Some(Fxc)).starts_with("FXC"));
}
