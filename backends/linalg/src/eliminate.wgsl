// Each thread has every 64th row. For each column they find the pivot together.
var<workgroup> candidates: array<u32, 64>;
var<workgroup> sizes: array<T, 64>;

@compute @workgroup_size(64)
fn main(
    @builtin(workgroup_id) group: vec3<u32>,
    @builtin(num_workgroups) groups: vec3<u32>,
    @builtin(local_invocation_index) lane: u32,
) {
    let batch = group.y * groups.x + group.x;
    if batch >= u32(scalars.count) { return; }
    let rows = u32(scalars.rows);
    let n = u32(scalars.columns);
    let start = batch * rows * n;
    for (var at = lane; at < rows * n; at += 64u) { out[start + at] = a[start + at]; }
    for (var row = lane; row < rows; row += 64u) { order[batch * rows + row] = i32(row); }
    storageBarrier();
    for (var k = 0u; k < n; k++) {
        var best = k;
        var largest = T(-1);
        for (var row = k + lane; row < rows; row += 64u) {
            let size = abs(out[start + row * n + k]);
            if size > largest { best = row; largest = size; }
        }
        candidates[lane] = best;
        sizes[lane] = largest;
        workgroupBarrier();
        for (var other = 0u; other < 64u; other++) {
            if sizes[other] > largest || (sizes[other] == largest && candidates[other] < best) {
                best = candidates[other];
                largest = sizes[other];
            }
        }
        workgroupBarrier();
        storageBarrier();
        if lane < n {
            let moved = out[start + best * n + lane];
            out[start + best * n + lane] = out[start + k * n + lane];
            out[start + k * n + lane] = moved;
        }
        if lane == 0u {
            let moved = order[batch * rows + best];
            order[batch * rows + best] = order[batch * rows + k];
            order[batch * rows + k] = moved;
            swaps[batch * n + k] = i32(best);
        }
        storageBarrier();
        let pivot = out[start + k * n + k];
        for (var row = k + 1u + lane; row < rows && pivot != T(0); row += 64u) {
            let factor = out[start + row * n + k] / pivot;
            out[start + row * n + k] = factor;
            for (var column = k + 1u; column < n; column++) {
                out[start + row * n + column] -= factor * out[start + k * n + column];
            }
        }
        storageBarrier();
    }
}
