//! Choosing among devices and adapters.

use gradloom::prelude::*;

use crate::support::devices::{assert_fails, on_wgpu};

#[test]
fn every_name_of_an_adapter_gives_one_shared_device() {
    on_wgpu(|own| {
        let shared = Device::wgpu().unwrap();
        let listed = Device::adapters().remove(0);
        let part = listed.split(',').next().unwrap().to_uppercase();
        for name in ["wgpu:0".into(), format!("wgpu:{part}")] {
            assert_eq!(name.parse::<Device>().unwrap(), shared);
        }
        assert_eq!(pollster::block_on(Device::wgpu_async()).unwrap(), shared);
        assert_ne!(*own, shared);
        assert_fails("wgpu:abacus".parse::<Device>(), &["matches `abacus`", "`wgpu:0` ("]);
        assert_fails(Device::open("wgpu:99"), &["matches `99`"]);
    });
    assert_fails("wgpu:".parse::<Device>(), &["unknown device", "wgpu:ADAPTER"]);
    assert_fails("cpu:0".parse::<Device>(), &["unknown device `cpu:0`"]);
}

#[test]
fn the_best_device_is_hardware_even_if_a_software_adapter_is_open() {
    let gpu = Device::wgpu().ok().filter(|device| !device.description().contains(", software,"));
    assert_eq!(Device::best(), gpu.unwrap_or_else(Device::cpu));
    assert_eq!(pollster::block_on(Device::best_async()).unwrap(), Device::best());
}
