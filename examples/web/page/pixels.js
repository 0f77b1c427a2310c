// Reduces a drawing to the 8 × 8 pixels that the network takes. A drawing is a list of strokes,
// and a stroke is a list of points [x, y], in any unit.

// The handwritten digits were scaled to fill the height of 32 × 32 pixels, and counted in blocks.
const FINE = 32;
export const SIDE = 8;
// The width of their strokes, and of the widest digits, in those pixels.
const [STROKE, WIDEST] = [5.5, 23];
// A wide drawing is squeezed, but by no more than this, so that a dash stays a dash.
const MAX_SQUEEZE = 3;

// The middle and the size of the points along each axis.
export const bounds = (points) =>
  [0, 1].map((axis) => {
    const low = points.reduce((least, point) => Math.min(least, point[axis]), Infinity);
    const high = points.reduce((most, point) => Math.max(most, point[axis]), -Infinity);
    return { middle: (low + high) / 2, size: high - low };
  });

// Inks the fine pixels within `radius` of a segment.
function inkSegment(fine, [x0, y0], [x1, y1], radius) {
  const first = (a, b) => Math.max(0, Math.floor(Math.min(a, b) - radius));
  const end = (a, b) => Math.min(FINE, Math.ceil(Math.max(a, b) + radius));
  const [left, right, top, bottom] = [first(x0, x1), end(x0, x1), first(y0, y1), end(y0, y1)];
  const [dx, dy] = [x1 - x0, y1 - y0];
  const lengthSquared = dx * dx + dy * dy || 1;
  for (let row = top; row < bottom; row++) {
    for (let column = left; column < right; column++) {
      const x = column + 0.5 - x0;
      const y = row + 0.5 - y0;
      const along = Math.min(1, Math.max(0, (x * dx + y * dy) / lengthSquared));
      const distance = Math.sqrt((x - along * dx) ** 2 + (y - along * dy) ** 2);
      const at = row * FINE + column;
      fine[at] = Math.max(fine[at], Math.min(1, radius + 0.5 - distance));
    }
  }
}

// The ink in each pixel from 0 to 1, row by row. The drawing must be more than one point.
export function toPixels(strokes) {
  const [across, down] = bounds(strokes.flat());
  const [tall, wide] = [(FINE - STROKE) / down.size, (WIDEST - STROKE) / across.size];
  const [scaleAcross, scaleDown] = [Math.min(tall, wide), Math.min(tall, MAX_SQUEEZE * wide)];
  const place = ([x, y]) => [
    FINE / 2 + (x - across.middle) * scaleAcross,
    FINE / 2 + (y - down.middle) * scaleDown,
  ];
  const fine = new Float32Array(FINE * FINE);
  for (const stroke of strokes) {
    const points = stroke.map(place);
    points.slice(1).forEach((point, at) => inkSegment(fine, points[at], point, STROKE / 2));
  }
  const [pixels, block] = [new Float32Array(SIDE * SIDE), FINE / SIDE];
  for (let at = 0; at < fine.length; at++) {
    const row = Math.floor(at / FINE / block);
    pixels[row * SIDE + Math.floor((at % FINE) / block)] += fine[at] / block ** 2;
  }
  return pixels;
}
