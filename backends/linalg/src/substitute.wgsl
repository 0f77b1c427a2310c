@compute @workgroup_size(64)
fn main(
    @builtin(workgroup_id) group: vec3<u32>,
    @builtin(num_workgroups) groups: vec3<u32>,
    @builtin(local_invocation_index) lane: u32,
) {
    let thread = (group.y * groups.x + group.x) * 64u + lane;
    let n = u32(scalars.rows);
    let columns = u32(scalars.columns);
    let batch = thread / columns;
    if batch >= u32(scalars.count) { return; }
    let start = batch * n * columns + thread % columns;
    let upper = scalars.upper != 0;
    var solved: array<T, 32>;
    for (var done = 0u; done < n; done++) {
        let row = select(done, n - 1u - done, upper);
        let coefficients = (batch * n + row) * n;
        let first = select(0u, row + 1u, upper);
        var rest = b[start + row * columns];
        for (var k = first; k < first + done; k++) { rest -= a[coefficients + k] * solved[k]; }
        if scalars.unit == 0 { rest /= a[coefficients + row]; }
        solved[row] = rest;
        out[start + row * columns] = rest;
    }
}
