//! Cooperative matrices of `bf16`. Few adapters have them, so these tests do without.

use std::collections::HashSet;
use std::sync::{Arc, atomic::Ordering::Relaxed};

use gradloom_kernel::DType;
use gradloom_kernel::conformance::{Case, Family};
use spirv::Op;

use super::conformance::{is_tiled, sample};
use super::probes::open_miscompiling;
use super::{GPU, TEMPLATES, leave_out};
use crate::device::bfloat;
use crate::plan::{DispatchPlan, Matrices, Target, Tiling};
use crate::wgsl::HAS_BFLOATS;
use crate::{Options, Wgpu};

fn products(period: usize) -> Vec<Case> {
    let all = [Family::Contractions, Family::Large].into_iter().flat_map(|family| family.cases(1));
    sample(all.filter(is_tiled).filter_map(|case| case.with_operands_in(DType::BF16)), period, 0)
}

/// The instructions of a module, each with its operands.
fn instructions(module: &[u32]) -> impl Iterator<Item = (Op, &[u32])> {
    let mut rest = &module[5..];
    std::iter::from_fn(move || {
        let words = rest.split_off(..*rest.first()? as usize >> 16)?;
        Some((Op::from_u32(words[0] & 0xffff)?, &words[1..]))
    })
}

/// SPIR-V has no arithmetic on `bf16`, and a buffer of `f16` must not be taken for one of those.
#[test]
fn the_type_is_only_moved_and_converted() {
    let matrices = Some(Matrices { size: 16, lanes: 32, from_vectors: true });
    let target = Target { matrices, bfloats: true, halves: true, lanes: 32, ..Target::default() };
    let target = Target { workgroup_bytes: 48 << 10, bindings: 24, ..target };
    let (tilings, mut seen) = (Tiling::all([DType::BF16; 2], target), HashSet::new());
    for (case, &tiling) in products(5).iter().zip(tilings.iter().cycle()) {
        let plan = DispatchPlan::new(&case.kernel, target.with_tiling(tiling), true, &TEMPLATES);
        let source = plan.unwrap().dispatches[0].source.clone();
        assert!(source.contains(HAS_BFLOATS), "{}", &*source);
        assert!(!source.contains("array<f16>") && !source.contains("array<vec4h>"), "{}", &*source);
        let module = bfloat::with_bfloats(&bfloat::translate(&source));
        let mut types = HashSet::new();
        for (op, operands) in instructions(&module) {
            match (op, operands) {
                (Op::TypeFloat, &[_, 16]) => panic!("it still has f16"),
                (Op::TypeFloat, &[id, 16, 0]) => _ = types.insert(id),
                (Op::TypeVector, &[id, of, _]) if types.contains(&of) => _ = types.insert(id),
                // Their first operand is no type.
                (Op::Capability | Op::MemoryModel | Op::EntryPoint | Op::Extension, _) => {}
                (_, [first, ..]) if types.contains(first) => _ = seen.insert(op),
                _ => {}
            }
        }
    }
    assert_eq!(seen, [Op::Bitcast, Op::ConstantNull, Op::FConvert, Op::Select].into());
}

/// A backend whose tiles are left as `f16`, which holds the tests' numbers too. `octets` reads
/// the halves of some words.
fn open_with_stand_in(octets: &'static str) -> Option<Wgpu> {
    const CONVERSION: &str = "fn halves_of(words: vec2u) -> vec4h {
        let bits = (words.xxyy << vec4u(16, 0, 16, 0)) & vec4(0xffff0000u);
        return vec4h(bitcast<vec4f>(bits));
    }";
    let stand_in = [(HAS_BFLOATS, CONVERSION), ("bitcast<vec4h>(octet", octets)];
    let mut backend = open_miscompiling(Options::default(), &stand_in)?;
    let target = &mut Arc::get_mut(&mut backend.context).unwrap().target;
    *target = Target { bfloats: true, ..target.for_type(GPU) };
    if target.matrices.is_none() {
        leave_out("the adapter has no cooperative matrices");
        return None;
    }
    Some(backend)
}

#[test]
fn cooperative_matrices_conform_or_are_not_used() {
    for (octets, is_faulty, period) in
        [("halves_of(octet", false, 9), ("2.0h * halves_of(octet", true, 40)]
    {
        let Some(backend) = open_with_stand_in(octets) else { return };
        products(period).iter().for_each(|case| case.compare(&backend).unwrap());
        assert_eq!(backend.context.bfloats_failed.load(Relaxed), is_faulty);
    }
}
