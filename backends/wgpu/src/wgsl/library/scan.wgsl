// Scans along the middle of [outer, len, inner]. A task takes one chunk of one line, and tasks are
// numbered as [outer, chunks, inner]. The plan defines `Number` and `combine`.

// The position of a task's first element, and the one a step after its last.
fn chunk_bounds(task: i32, len: i32, inner: i32, chunk_len: i32, chunks: i32) -> vec2i {
  let line = quotient(task, inner);
  let outer = quotient(line, chunks);
  let start = (line - outer * chunks) * chunk_len;
  let bounds = vec2i(start, min(start + chunk_len, len));
  return (outer * len + bounds) * inner + (task - line * inner);
}

fn follows_a_chunk(task: i32, inner: i32, chunks: i32) -> bool {
  return u32(quotient(task, inner)) % u32(chunks) != 0u;
}

fn fold_chunk(task: i32, len: i32, inner: i32, chunk_len: i32, chunks: i32) {
  let bounds = chunk_bounds(task, len, inner, chunk_len, chunks);
  var total = load_x(bounds.x);
  for (var i = bounds.x + inner; i < bounds.y; i += inner) {
    total = combine(total, load_x(i));
  }
  store_y(task, total);
}

// The carry joins each result last, so that a sum does not round at its size again and again.
fn scan_chunk(task: i32, len: i32, inner: i32, chunk_len: i32, chunks: i32) {
  let bounds = chunk_bounds(task, len, inner, chunk_len, chunks);
  let carried = follows_a_chunk(task, inner, chunks);
  let carry = load_carries(max(task - inner, 0));
  var total = Number();
  for (var i = bounds.x; i < bounds.y; i += inner) {
    let x = load_x(i);
    total = select(combine(total, x), x, i == bounds.x);
    store_y(i, select(total, combine(carry, total), carried));
  }
}

// Takes a line from element `first` to `end`. The plan defines `next`, from the result before.
fn scan_in_sequence(line: i32, len: i32, inner: i32, first: i32, end: i32) {
  let outer = quotient(line, inner);
  let start = outer * len * inner + (line - outer * inner);
  var y = load_carries(select(line, 0, first == 0));
  for (var j = first; j < end; j++) {
    let i = start + j * inner;
    y = select(next(y, i), load_x(i), j == 0);
    store_y(i, y);
  }
  store_lasts(line, y);
}
