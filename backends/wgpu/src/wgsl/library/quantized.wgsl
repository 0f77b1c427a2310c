// Products of `x` with the matrix in `words`, whose layout `Quantized` describes. Each constant
// that is not defined here comes before this text.

const PANEL = 32u;
const GROUP = 64u;
const PER_WORD = 32u / BITS;
const LINES = 2u + GROUP / PER_WORD;

// The position of an output's scale for a group.
fn start_of(output: u32, group: u32) -> u32 {
    let groups = (u32(scalars.inputs) + GROUP - 1u) / GROUP;
    return (output / PANEL * groups + group) * LINES * PANEL + output % PANEL;
}

// Four elements of one output's row, from an input that is a multiple of four.
fn four_elements(output: u32, input: u32) -> vec4<f32> {
    if output >= u32(scalars.outputs) || input >= u32(scalars.inputs) { return vec4(0.0); }
    let start = start_of(output, input / GROUP);
    let word = bitcast<u32>(words[start + (2u + input % GROUP / PER_WORD) * PANEL]);
    let shifts = (vec4(0u, 1u, 2u, 3u) + input % PER_WORD) * BITS;
    let levels = vec4<f32>((vec4(word) >> shifts) & vec4((1u << BITS) - 1u));
    return levels * bitcast<f32>(words[start]) + bitcast<f32>(words[start + PANEL]);
}

// Four elements of a row of `x`, with zeros past its ends.
fn four_of_x(row: u32, first: u32, width: u32) -> vec4<f32> {
    var four = vec4(0.0);
    for (var at = 0u; at < 4u; at++) {
        if row < u32(scalars.rows) && first + at < width { four[at] = x[row * width + first + at]; }
    }
    return four;
}

const SLICES = 8u;
var<workgroup> partial: array<f32, PANEL * SLICES>;

// A workgroup has one panel for one row, and each slice of it every eighth group.
@compute @workgroup_size(PANEL, SLICES)
fn thin(@builtin(workgroup_id) place: vec3<u32>, @builtin(num_workgroups) grid: vec3<u32>, @builtin(local_invocation_id) own: vec3<u32>) {
    let inputs = u32(scalars.inputs);
    let task = place.y * grid.x + place.x;
    let row = task % u32(scalars.rows);
    let output = task / u32(scalars.rows) * PANEL + own.x;
    var sums = vec4(0.0);
    for (var first = own.y * GROUP; first < inputs; first += SLICES * GROUP) {
        for (var input = first; input < first + GROUP; input += 4u) {
            sums += four_elements(output, input) * four_of_x(row, input, inputs);
        }
    }
    partial[own.y * PANEL + own.x] = sums.x + sums.y + sums.z + sums.w;
    workgroupBarrier();
    if own.y == 0u && output < u32(scalars.outputs) {
        var total = 0.0;
        for (var slice = 0u; slice < SLICES; slice++) { total += partial[slice * PANEL + own.x]; }
        y[row * u32(scalars.outputs) + output] = total;
    }
}

const TILE = 64u;
const DEPTH = 16u;
// Runs of four terms for each row of the tile.
var<workgroup> left: array<vec4<f32>, TILE * DEPTH / 4u>;
// Runs of four terms for each column, or backward runs of four columns for each term.
var<workgroup> right: array<vec4<f32>, TILE * DEPTH / 4u>;

// A workgroup has a square of the result, and each invocation four rows of four columns.
@compute @workgroup_size(256)
fn tiled(@builtin(workgroup_id) place: vec3<u32>, @builtin(num_workgroups) grid: vec3<u32>, @builtin(local_invocation_index) own: u32) {
    let read = u32(select(scalars.inputs, scalars.outputs, BACKWARD));
    let written = u32(select(scalars.outputs, scalars.inputs, BACKWARD));
    let task = place.y * grid.x + place.x;
    let across = (written + TILE - 1u) / TILE;
    let corner = vec2(task / across, task % across) * TILE;
    let inner = vec2(own / 16u, own % 16u) * 4u;
    // Each column of it is a row of the result.
    var sums = mat4x4<f32>();
    for (var first = 0u; first < read; first += DEPTH) {
        left[own] = four_of_x(corner.x + own % TILE, first + own / TILE * 4u, read);
        if BACKWARD {
            right[own] = four_elements(first + own % DEPTH, corner.y + own / DEPTH * 4u);
        } else {
            right[own] = four_elements(corner.y + own % TILE, first + own / TILE * 4u);
        }
        workgroupBarrier();
        for (var run = 0u; run < DEPTH / 4u; run++) {
            let a = run * TILE + inner.x;
            let b = select(run * TILE + inner.y, inner.y / 4u * DEPTH + run * 4u, BACKWARD);
            var block = mat4x4(right[b], right[b + 1u], right[b + 2u], right[b + 3u]);
            if !BACKWARD { block = transpose(block); }
            sums += block * mat4x4(left[a], left[a + 1u], left[a + 2u], left[a + 3u]);
        }
        workgroupBarrier();
    }
    for (var at = 0u; at < 16u; at++) {
        let row = corner.x + inner.x + at / 4u;
        let column = corner.y + inner.y + at % 4u;
        if row < u32(scalars.rows) && column < written { y[row * written + column] = sums[at / 4u][at % 4u]; }
    }
}
