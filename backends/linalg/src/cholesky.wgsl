// Each thread has one row, and all go through the columns together.
var<workgroup> factor: array<array<T, 33>, 32>;

@compute @workgroup_size(64)
fn main(
    @builtin(workgroup_id) group: vec3<u32>,
    @builtin(num_workgroups) groups: vec3<u32>,
    @builtin(local_invocation_index) lane: u32,
) {
    let batch = group.y * groups.x + group.x;
    if batch >= u32(scalars.count) { return; }
    let n = u32(scalars.rows);
    let start = (batch * n + lane) * n;
    for (var column = 0u; column < n; column++) {
        let is_below = lane >= column && lane < n;
        var rest = T(0);
        if is_below {
            rest = a[start + column];
            for (var k = 0u; k < column; k++) { rest -= factor[lane][k] * factor[column][k]; }
            if lane == column { factor[lane][column] = select(T(0), sqrt(rest), rest > T(0)); }
        }
        workgroupBarrier();
        if is_below {
            if lane > column { factor[lane][column] = rest / factor[column][column]; }
            out[start + column] = factor[lane][column];
        }
        workgroupBarrier();
    }
}
