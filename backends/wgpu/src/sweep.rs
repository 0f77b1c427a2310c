// TEMPORARY
#![allow(missing_docs)]
use crate::backend::Shared;
use crate::launch::Compiled;
use crate::plan::*;
use gradloom_kernel::*;
use std::io::Write;

pub fn mode() -> &'static str {
    static M: std::sync::OnceLock<String> = std::sync::OnceLock::new();
    M.get_or_init(|| std::env::var("GL_SWEEP").unwrap_or_default())
}
fn list(name: &str) -> Vec<Vec<usize>> {
    std::env::var(name)
        .unwrap_or_default()
        .split_whitespace()
        .map(|t| t.split(',').map(|x| x.parse().unwrap()).collect())
        .collect()
}
fn fresh(key: String) -> bool {
    static SEEN: parking_lot::Mutex<Vec<String>> = parking_lot::Mutex::new(Vec::new());
    let mut seen = SEEN.lock();
    !seen.contains(&key) && {
        seen.push(key);
        true
    }
}
fn measure(
    shared: &Shared,
    head: String,
    variants: Vec<(String, Target)>,
    make: impl Fn(Target) -> Result<Plan, BackendError> + Sync,
    buffers: &[&Buffer],
    written: impl Fn(usize) -> bool,
    params: &[Scalar],
) {
    let t0 = std::time::Instant::now();
    let copies: Vec<_> = buffers
        .iter()
        .enumerate()
        .map(|(i, b)| {
            written(i).then(|| {
                let spec = BufferSpec { dtype: b.dtype(), len: b.numel() };
                Buffer::new(spec.dtype, spec.len, shared.take(spec).unwrap())
            })
        })
        .collect();
    let buffers: Vec<&Buffer> =
        buffers.iter().zip(&copies).map(|(b, c)| c.as_ref().unwrap_or(b)).collect();
    let given = buffers.len();
    let compiled: Vec<Option<Compiled>> = std::thread::scope(|s| {
        let hs: Vec<_> = variants
            .chunks(variants.len().div_ceil(12).max(1))
            .map(|c| {
                s.spawn(|| {
                    c.iter()
                        .map(|(_, t)| {
                            make(*t)
                                .ok()
                                .filter(|p| {
                                    p.steps.iter().all(|s| s.workgroup_bytes <= t.workgroup_bytes)
                                })
                                .and_then(|p| Compiled::new(shared, p, given).ok())
                        })
                        .collect::<Vec<_>>()
                })
            })
            .collect();
        hs.into_iter().flat_map(|h| h.join().unwrap()).collect()
    });
    let mut out = format!("K {head}\n");
    for ((name, _), c) in variants.iter().zip(&compiled) {
        let Some(c) = c else { continue };
        if let Err(e) = c.run(shared, &buffers, params) {
            out += &format!("E {name} {e}\n").replace("\n ", " ");
            continue;
        }
        let t = crate::timer::time(shared, &mut || {
            (0..3).try_for_each(|_| c.run(shared, &buffers, params))
        })
        .unwrap();
        out += &format!("V {name} {:.1}\n", t.as_secs_f64() * 1e6 / 3.0);
    }
    out += &format!("T {:.2}\n", t0.elapsed().as_secs_f64());
    std::io::stderr().write_all(out.as_bytes()).unwrap();
}
fn knob_sets(base: Target) -> Vec<(String, Target)> {
    let mut sets = list("GL_KNOBS");
    sets.insert(0, vec![]);
    sets.iter()
        .map(|pairs| {
            let mut t = base;
            pairs.chunks(2).for_each(|p| {
                if p[0] == 9 {
                    t.invocations = 1 << p[1]
                } else if p[0] == 8 {
                    t.lanes = p[1]
                } else {
                    t.knobs[p[0]] = p[1]
                }
            });
            (format!("{pairs:?}").replace(' ', ""), t)
        })
        .collect()
}
pub fn routine(shared: &Shared, routine: &Routine, buffers: &[&Buffer], params: &[Scalar]) {
    if mode().contains('a') && fresh(routine.to_string()) {
        measure(
            shared,
            routine.to_string(),
            knob_sets(shared.target),
            |t| Plan::of_routine(routine, t, true),
            buffers,
            |i| i >= routine.inputs(),
            params,
        );
    }
}
pub fn kernel(shared: &Shared, kernel: &Kernel, buffers: &[&Buffer], params: &[Scalar]) {
    let mut variants = vec![("default".to_string(), shared.target)];
    let mut head = kernel.headline();
    match &kernel.kind {
        Kind::Contraction(c) if c.m > 0 && c.n > 0 && c.k > 0 => {
            if !mode().contains('c') {
                return;
            }
            let p = |a: usize, b: usize| kernel.axes[a..a + b].iter().product::<usize>();
            let shape = Shape {
                batch: p(0, c.batch),
                m: p(c.batch, c.m),
                n: p(c.batch + c.m, c.n),
                k: p(c.batch + c.m + c.n, c.k),
                dtypes: [DType::F32; 2],
            };
            head += &format!(
                " | {} {} {} {} | {:?} g{} {:?} g{}",
                shape.batch,
                shape.m,
                shape.n,
                shape.k,
                c.lhs.map.strides,
                c.lhs.guards.len(),
                c.rhs.map.strides,
                c.rhs.guards.len()
            );
            if !fresh(head.clone()) {
                return;
            }
            head += &format!(" | body {} stores {}", kernel.body.len(), kernel.stores.len());
            let half = kernel.buffers[c.lhs.buffer].dtype == DType::F16;
            for t in list(if half { "GL_MATS" } else { "GL_TILES" }) {
                let method = if half {
                    Method::Matrices(shared.target.matrices.unwrap())
                } else if t[2] == 1 {
                    Method::Direct
                } else {
                    Method::Staged
                };
                let tiling = Tiling { each: [t[0], t[1]], team: [t[2], t[3]], depth: t[4], method };
                let [tm, tn] = tiling.tile();
                if tm > 2 * shape.m.max(16) || tn > 2 * shape.n.max(16) {
                    continue;
                }
                for parts in (0..11).map(|i| 1usize << i) {
                    let inv = tiling.tiles(shape) * tiling.team_size() * parts;
                    if parts > 1 && (inv > 1 << 18 || shape.k / parts < 32) {
                        continue;
                    }
                    if inv < 1 << 12 && shape.k / parts > 512
                        || inv < 1 << 14 && shape.k / parts > 4096
                    {
                        continue;
                    }
                    for (name, mut target) in knob_sets(shared.target) {
                        target.tiling = Some(tiling);
                        target.knobs[2] = parts;
                        variants.push((
                            format!("{} p{parts} {name}", format!("{t:?}").replace(' ', "")),
                            target,
                        ));
                    }
                }
            }
        }
        _ => {
            head += &format!(
                " | body {} bufs {} bytes {}",
                kernel.body.len(),
                kernel.buffers.len(),
                kernel.buffers.iter().map(|b| b.len * b.dtype.size()).sum::<usize>()
            );
            if !mode().contains('l') || !fresh(head.clone()) {
                return;
            }
            variants = knob_sets(shared.target);
        }
    }
    measure(
        shared,
        head,
        variants,
        |t| Plan::new(kernel, t, true),
        buffers,
        |i| kernel.writes_to(i),
        params,
    );
}
