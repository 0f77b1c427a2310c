@compute @workgroup_size(64)
fn main(@builtin(global_invocation_id) id: vec3<u32>) {
    let row = i32(id.x);
    if row >= scalars.rows {
        return;
    }
    var carried = 0.0;
    for (var at = (row + 1) * scalars.steps - 1; at >= row * scalars.steps; at--) {
        let total = peak_grad[at] + carried;
        size_grad[at] = select(0.0, total, attack[at] == 1);
        carried = select(scalars.release * total, 0.0, attack[at] == 1);
    }
}
