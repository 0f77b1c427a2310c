// Copies pieces of several buffers to adjacent bytes of the output, a word to a task. `words[0]` has
// the first byte, the end and the number of pieces. Each later entry is a piece: its end in the
// output, what to add to a position there to get one in the source, and the source's slot. The plan
// defines `load_word`.

// The entry of the piece that holds a byte of the output.
fn piece_of(byte: u32) -> i32 {
  var low = 1;
  var high = words[0].z;
  while (low < high) {
    let middle = (low + high) >> 1u;
    if (byte < bitcast<u32>(words[middle].x)) { high = middle; } else { low = middle + 1; }
  }
  return low;
}

// Bytes of a word that lie outside the dispatch's range belong to another, and are kept.
fn collect_word(task: u32) {
  let range = bitcast<vec2u>(words[0].xy);
  let word = (range.x >> 2u) + task;
  if (word > (range.y - 1u) >> 2u) { return; }
  let first = max(4u * word, range.x);
  let end = min(4u * word + 4u, range.y);
  var entry = piece_of(first);
  var piece = bitcast<vec4u>(words[entry]);
  if (end - first == 4u && end <= piece.x && (piece.y & 3u) == 0u) {
    output[word] = load_word(piece.z, (first + piece.y) >> 2u);
    return;
  }
  var bits = output[word];
  for (var byte = first; byte < end; byte++) {
    if (byte == piece.x) {
      entry++;
      piece = bitcast<vec4u>(words[entry]);
    }
    let place = byte + piece.y;
    let value = (load_word(piece.z, place >> 2u) >> (8u * (place & 3u))) & 255u;
    let shift = 8u * (byte & 3u);
    bits = (bits & ~(255u << shift)) | (value << shift);
  }
  output[word] = bits;
}
