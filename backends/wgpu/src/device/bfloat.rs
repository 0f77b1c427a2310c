//! Cooperative matrices of `bf16`, a type that WGSL lacks and that some drivers of Vulkan have.
//!
//! Such a shader is written as if for `f16`, and only moves, converts and multiplies that type. It
//! is translated here, the type is renamed in the SPIR-V, and the result is passed through wgpu.

use std::ffi::{CStr, c_void};

use ash::vk;
use spirv::{Capability, FPEncoding, Op};
use wgpu::naga::{self, back::spv, valid};
use wgpu::{Features, hal};

use crate::plan::Matrices;

const EXTENSION: &CStr = c"VK_KHR_shader_bfloat16";

/// The extension's first number, which is that of its features' structure and of its component type.
const FIRST_NUMBER: i32 = 1_000_141_000;

/// `VkPhysicalDeviceShaderBfloat16FeaturesKHR`, which `ash` does not have.
#[repr(C)]
struct BfloatFeatures {
    kind: vk::StructureType,
    next: *mut c_void,
    has_type: vk::Bool32,
    has_dot_product: vk::Bool32,
    has_matrices: vk::Bool32,
}

// SAFETY: it starts with its type and a pointer to the next, and Vulkan takes it in both chains.
unsafe impl vk::ExtendsPhysicalDeviceFeatures2 for BfloatFeatures {}
// SAFETY: as above.
unsafe impl vk::ExtendsDeviceCreateInfo for BfloatFeatures {}

impl BfloatFeatures {
    fn new(wanted: vk::Bool32) -> BfloatFeatures {
        BfloatFeatures {
            kind: vk::StructureType::from_raw(FIRST_NUMBER),
            next: std::ptr::null_mut(),
            has_type: wanted,
            has_dot_product: vk::FALSE,
            has_matrices: wanted,
        }
    }
}

/// Whether an adapter with cooperative matrices of `f16` has them of `bf16` too, at that size.
fn is_offered(adapter: &hal::vulkan::Adapter, size: usize) -> bool {
    let capabilities = adapter.physical_device_capabilities();
    let (instance, physical) = (adapter.shared_instance(), adapter.raw_physical_device());
    let version = capabilities.properties().api_version.min(instance.instance_api_version());
    if !capabilities.supports_extension(EXTENSION) || version < vk::API_VERSION_1_2 {
        return false;
    }
    let mut features = BfloatFeatures::new(vk::FALSE);
    let matrices =
        ash::khr::cooperative_matrix::Instance::new(instance.entry(), instance.raw_instance());
    // SAFETY: the physical device is the instance's, and has both extensions.
    let kinds = unsafe {
        let mut all = vk::PhysicalDeviceFeatures2::default().push_next(&mut features);
        instance.raw_instance().get_physical_device_features2(physical, &mut all);
        matrices.get_physical_device_cooperative_matrix_properties(physical).unwrap_or_default()
    };
    let suits = |kind: &vk::CooperativeMatrixPropertiesKHR| {
        [kind.m_size, kind.n_size, kind.k_size] == [size as u32; 3]
            && [kind.a_type, kind.b_type] == [vk::ComponentTypeKHR::from_raw(FIRST_NUMBER); 2]
            && [kind.c_type, kind.result_type] == [vk::ComponentTypeKHR::FLOAT32; 2]
            && (kind.scope, kind.saturating_accumulation) == (vk::ScopeKHR::SUBGROUP, vk::FALSE)
    };
    [features.has_type, features.has_matrices] == [vk::TRUE; 2] && kinds.iter().any(suits)
}

/// Opens a device with matrices of `bf16`, if the descriptor asks for matrices and the adapter has those.
pub fn open(
    adapter: &wgpu::Adapter,
    descriptor: &wgpu::DeviceDescriptor,
) -> Option<(wgpu::Device, wgpu::Queue)> {
    let features = descriptor.required_features | Features::PASSTHROUGH_SHADERS;
    let is_possible = features.contains(Features::EXPERIMENTAL_COOPERATIVE_MATRIX)
        && adapter.features().contains(features);
    let size = Matrices::of(adapter).filter(|_| is_possible)?.size;
    // SAFETY: the adapter is only asked questions and opened, and is not destroyed.
    let raw = unsafe { adapter.as_hal::<hal::api::Vulkan>() }.filter(|it| is_offered(it, size))?;
    let mut wanted = BfloatFeatures::new(vk::TRUE);
    let wanted = &mut wanted;
    let extend: Box<hal::vulkan::CreateDeviceCallback> = Box::new(move |arguments| {
        arguments.extensions.push(EXTENSION);
        *arguments.create_info = arguments.create_info.push_next(wanted);
    });
    let descriptor = wgpu::DeviceDescriptor { required_features: features, ..descriptor.clone() };
    let (limits, hints) = (&descriptor.required_limits, &descriptor.memory_hints);
    // SAFETY: the adapter has all these features and the extension, and the device is made from it.
    unsafe {
        let device = raw.open_with_callback(features, limits, hints, Some(extend)).ok()?;
        adapter.create_device_from_hal(device, &descriptor).ok()
    }
}

/// The module of one of the backend's shaders, in which `f16` stands for `bf16`.
pub fn module(device: &wgpu::Device, source: &str) -> wgpu::ShaderModule {
    let entry =
        wgpu::PassthroughShaderEntryPoint { name: "main".into(), workgroup_size: (1, 1, 1) };
    let descriptor = wgpu::ShaderModuleDescriptorPassthrough {
        entry_points: vec![entry].into(),
        spirv: Some(with_bfloats(&translate(source)).into()),
        ..Default::default()
    };
    // SAFETY: the shader is as safe as the backend's others, and the device was opened by `open`.
    // Its bindings have no gaps, so wgpu's layout numbers them as it does.
    unsafe { device.create_shader_module_passthrough(descriptor) }
}

/// The SPIR-V of a shader, with no more checks than wgpu adds to the backend's others.
pub fn translate(source: &str) -> Vec<u32> {
    let module = naga::front::wgsl::parse_str(source).expect("the backend writes WGSL");
    let mut validator =
        valid::Validator::new(valid::ValidationFlags::all(), valid::Capabilities::all());
    let info = validator.validate(&module).expect("the backend's shaders are valid");
    let options = spv::Options {
        lang_version: (1, 5),
        flags: spv::WriterFlags::empty(),
        zero_initialize_workgroup_memory: spv::ZeroInitializeWorkgroupMemoryMode::None,
        force_loop_bounding: false,
        emit_int_div_checks: false,
        use_storage_input_output_16: false,
        ..Default::default()
    };
    spv::write_vec(&module, &info, &options, None).expect("they have a form in SPIR-V")
}

/// The same module with `bf16` for its float of 16 bits.
pub fn with_bfloats(module: &[u32]) -> Vec<u32> {
    const HEADER: usize = 5;
    let (mut words, mut rest) = (module[..HEADER].to_vec(), &module[HEADER..]);
    let mut add = |op: Op, operands: &[u32]| {
        words.push((1 + operands.len() as u32) << 16 | op as u32);
        words.extend(operands);
    };
    let mut is_declared = false;
    while let Some(&first) = rest.first() {
        let op = Op::from_u32(first & 0xffff).expect("naga writes known instructions");
        let operands = &rest[1..first as usize >> 16];
        // Capabilities come first, and then extensions.
        if op != Op::Capability && !std::mem::replace(&mut is_declared, true) {
            add(Op::Capability, &[Capability::BFloat16TypeKHR as u32]);
            add(Op::Capability, &[Capability::BFloat16CooperativeMatrixKHR as u32]);
            let name = b"SPV_KHR_bfloat16\0\0\0\0".as_chunks().0;
            add(Op::Extension, &Vec::from_iter(name.iter().map(|&it| u32::from_le_bytes(it))));
        }
        match (op, operands) {
            (Op::TypeFloat, &[id, 16]) => add(op, &[id, 16, FPEncoding::BFloat16KHR as u32]),
            _ => add(op, operands),
        }
        rest = &rest[1 + operands.len()..];
    }
    words
}
