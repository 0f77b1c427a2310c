// A stable merge sort of keys and their positions. A row is a sequence of sorted runs, each from
// `width` elements of the input and cut to its first `keep`. Rows lie a pitch apart.
// The plan defines `Key`, `key_of` and `precedes`.

fn key_of_f64(x: f64) -> vec2u {
  let magnitude = magnitude_words(x);
  let number = select(magnitude, neg_i64(magnitude), has_sign_f64(x));
  return select(number, vec2u(0u, 0x7fffffffu), is_nan_f64(x));
}

fn load_input_key(i: i32, direction: i32) -> Key {
  let key = key_of(load_x(i));
  return select(key, ~key, direction < 0);
}

// Makes the first runs. A task counts the elements of a run that come before its own.
fn rank_in_run(task: i32, len: i32, keep: i32, width: i32, pitch: i32, direction: i32) {
  let row = quotient(task, len);
  let position = task - row * len;
  let run = quotient(position, width);
  let key = load_input_key(task, direction);
  var rank = 0;
  for (var other = run * width; other < min((run + 1) * width, len); other++) {
    let rival = load_input_key(row * len + other, direction);
    rank += i32(select(precedes(rival, key), !precedes(key, rival), other < position));
  }
  if (rank < keep) {
    let place = row * pitch + run * min(width, keep) + rank;
    store_keys(place, key);
    store_positions(place, position);
  }
}

// How many of the first `count` merged elements come from the left run. A run is (start, length).
fn taken_from_left(left: vec2i, right: vec2i, count: i32) -> i32 {
  var low = max(count - right.y, 0);
  var high = min(count, left.y);
  while (low < high) {
    let middle = low + ((high - low) >> 1u);
    let too_many = precedes(load_keys(right.x + count - 1 - middle), load_keys(left.x + middle));
    high = select(high, middle, too_many);
    low = select(middle + 1, low, too_many);
  }
  return low;
}

// Merges pairs of runs. A task makes `share` adjacent elements of the result.
fn merge_runs(
  task: i32, len: i32, keep: i32, width: i32, pitch: i32,
  pairs: i32, merged_len: i32, merged_pitch: i32, share: i32, shares: i32,
) {
  let merge = quotient(task, shares);
  let row = quotient(merge, pairs);
  let pair = merge - row * pairs;
  let run_len = min(width, keep);
  let rest = len - 2 * pair * width;
  let left = vec2i(row * pitch + 2 * pair * run_len, min(rest, run_len));
  let right = vec2i(left.x + run_len, clamp(rest - width, 0, run_len));
  let first = (task - merge * shares) * share;
  let end = min(first + share, min(left.y + right.y, keep));
  if (first >= end) { return; }
  var i = taken_from_left(left, right, first);
  for (var n = first; n < end; n++) {
    let places = vec2i(left.x + min(i, left.y - 1), right.x + min(n - i, right.y - 1));
    let keys = array(load_keys(places.x), load_keys(select(places.y, places.x, right.y == 0)));
    let from_right = (i == left.y) | ((n - i < right.y) & precedes(keys[1], keys[0]));
    let place = row * merged_pitch + pair * merged_len + n;
    store_keys(place, select(keys[0], keys[1], from_right));
    store_positions(place, load_positions(select(places.x, places.y, from_right)));
    i += i32(!from_right);
  }
}
