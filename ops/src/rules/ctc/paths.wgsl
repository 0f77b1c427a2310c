// A workgroup has one sample, and each of its threads every 64th state. The forward sums wait in
// `occupancy`, and the backward ones take turns in two rows of `ahead`.
const IMPOSSIBLE = T(-1e30);

fn log_sum(a: T, b: T, c: T) -> T {
    let top = max(max(a, b), max(c, IMPOSSIBLE));
    return top + T(log(exp(f32(a - top)) + exp(f32(b - top)) + exp(f32(c - top))));
}

fn place(time: i32, item: i32, state: i32) -> i32 {
    return (time * scalars.batch + item) * scalars.states + state;
}

fn behind(time: i32, item: i32, state: i32) -> T {
    if time < 0 || state < 0 { return select(IMPOSSIBLE, T(0), time < 0 && state == 0); }
    return occupancy[place(time, item, state)];
}

@compute @workgroup_size(64)
fn main(
    @builtin(workgroup_id) group: vec3<u32>,
    @builtin(num_workgroups) groups: vec3<u32>,
    @builtin(local_invocation_index) lane: u32,
) {
    let item = i32(group.y * groups.x + group.x);
    if item >= scalars.batch { return; }
    let steps = lengths[2 * item];
    let states = 2 * lengths[2 * item + 1] + 1;
    for (var time = 0; time < steps; time++) {
        for (var state = i32(lane); state < states; state += 64) {
            let skipped = select(-1, state - 2, skips[place(0, item, state)] != 0);
            let arrived = log_sum(
                behind(time - 1, item, state),
                behind(time - 1, item, state - 1),
                behind(time - 1, item, skipped),
            );
            let at = place(time, item, state);
            occupancy[at] = arrived + max(emissions[at], IMPOSSIBLE);
        }
        storageBarrier();
    }
    let total = log_sum(behind(steps - 1, item, states - 1), behind(steps - 1, item, states - 2), IMPOSSIBLE);
    if lane == 0u { loss[item] = -total; }
    for (var state = i32(lane); state < states; state += 64) {
        ahead[place(steps % 2, item, state)] = select(IMPOSSIBLE, T(0), state == states - 1);
    }
    storageBarrier();
    for (var time = steps - 1; time >= 0; time--) {
        for (var state = i32(lane); state < states; state += 64) {
            let later = place((time + 1) % 2, item, state);
            var next = IMPOSSIBLE;
            var skipped = IMPOSSIBLE;
            if state + 1 < states { next = ahead[later + 1]; }
            if state + 2 < states && skips[place(0, item, state + 2)] != 0 { skipped = ahead[later + 2]; }
            let rest = log_sum(ahead[later], next, skipped);
            let at = place(time, item, state);
            occupancy[at] = select(T(exp(f32(occupancy[at] + rest - total))), T(0), total < IMPOSSIBLE / 2);
            ahead[place(time % 2, item, state)] = rest + max(emissions[at], IMPOSSIBLE);
        }
        storageBarrier();
    }
}
