// gradloom declares the buffers and `scalars`, by the names that the rule gives them.
@compute @workgroup_size(64)
fn main(@builtin(global_invocation_id) id: vec3<u32>) {
    let row = i32(id.x);
    if row >= scalars.rows {
        return;
    }
    var held = 0.0;
    for (var at = row * scalars.steps; at < (row + 1) * scalars.steps; at++) {
        let size = abs(signal[at]);
        attack[at] = i32(size >= held);
        peak[at] = max(size, held);
        held = scalars.release * peak[at];
    }
}
