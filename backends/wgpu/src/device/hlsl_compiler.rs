//! Chooses the compiler of DX12's shaders.
//!
//! wgpu would take any `dxcompiler.dll` on the search path, where other programs leave versions too
//! old for it, and otherwise FXC without a word.

use std::path::Path;
use std::sync::LazyLock;

use wgpu::Dx12Compiler;

/// The compiler of this process.
pub static CHOSEN: LazyLock<Dx12Compiler> =
    LazyLock::new(|| choose(Dx12Compiler::from_env(), std::env::current_exe().ok().as_deref()));

/// The one that `WGPU_DX12_COMPILER` names, else DXC if it lies beside the program, else FXC, which
/// is part of Windows.
pub fn choose(named: Option<Dx12Compiler>, program: Option<&Path>) -> Dx12Compiler {
    let beside = || {
        let library = program?.with_file_name("dxcompiler.dll");
        let dxc_path = library.to_str().filter(|_| library.is_file())?.into();
        Some(Dx12Compiler::DynamicDxc { dxc_path })
    };
    named.filter(|named| *named != Dx12Compiler::Auto).or_else(beside).unwrap_or(Dx12Compiler::Fxc)
}

/// Whether shaders for an API go through FXC, which takes about 30 times as long as DXC over a
/// product.
pub fn is_slow(api: wgpu::Backend) -> bool {
    api == wgpu::Backend::Dx12 && *CHOSEN == Dx12Compiler::Fxc
}

pub fn describe(compiler: &Dx12Compiler) -> String {
    match compiler {
        Dx12Compiler::DynamicDxc { dxc_path } => format!("DXC, from {dxc_path}"),
        Dx12Compiler::StaticDxc => "DXC, linked in".into(),
        Dx12Compiler::Fxc | Dx12Compiler::Auto => {
            "FXC, which is slow and has no f16 or subgroups; for DXC, put dxcompiler.dll beside \
             the program"
                .into()
        }
    }
}
