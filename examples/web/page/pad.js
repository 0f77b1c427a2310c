// A pad to draw a digit on, and its reduction to the 8 × 8 pixels that the network takes.

// The training digits were scaled to fill the height of 32 × 32 pixels, and then counted in blocks.
const [FINE, COARSE] = [32, 8];
// The width of their strokes, and of the widest digits, in those pixels.
const [STROKE, WIDEST] = [5.5, 23];
// It shows on a light page and on a dark one.
const INK = [99, 102, 241];

function trace(context, strokes, width, place) {
  context.clearRect(0, 0, context.canvas.width, context.canvas.height);
  Object.assign(context, { lineWidth: width, lineCap: "round", lineJoin: "round" });
  context.beginPath();
  for (const stroke of strokes) {
    context.moveTo(...place(stroke[0]));
    for (const point of stroke) context.lineTo(...place(point));
  }
  context.stroke();
}

export class Pad {
  constructor(canvas, preview, onChange) {
    Object.assign(this, { canvas, preview, onChange, strokes: [] });
    this.fine = new OffscreenCanvas(FINE, FINE).getContext("2d", { willReadFrequently: true });
    canvas.onpointerdown = (event) => {
      canvas.setPointerCapture(event.pointerId);
      this.strokes.push([]);
      this.extend(event);
    };
    canvas.onpointermove = (event) => {
      if (canvas.hasPointerCapture(event.pointerId)) this.extend(event);
    };
  }

  isEmpty() {
    return this.strokes.length === 0;
  }

  clear() {
    this.strokes = [];
    this.redraw();
  }

  extend({ offsetX, offsetY }) {
    const scale = this.canvas.width / this.canvas.clientWidth;
    this.strokes.at(-1)?.push([offsetX * scale, offsetY * scale]);
    this.redraw();
  }

  redraw() {
    const context = this.canvas.getContext("2d");
    context.strokeStyle = `rgb(${INK})`;
    trace(context, this.strokes, this.canvas.width / 16, (point) => point);
    const image = new ImageData(COARSE, COARSE);
    this.pixels()?.forEach((ink, at) => image.data.set([...INK, 255 * ink], 4 * at));
    this.preview.getContext("2d").putImageData(image, 0, 0);
    this.onChange();
  }

  // The ink in each pixel from 0 to 1, or null if nothing is drawn.
  pixels() {
    if (this.isEmpty()) return null;
    const [across, down] = [0, 1].map((axis) => {
      const places = this.strokes.flat().map((point) => point[axis]);
      const [low, high] = [Math.min(...places), Math.max(...places)];
      return { middle: (low + high) / 2, size: Math.max(high - low, 1) };
    });
    const scaleDown = (FINE - STROKE) / down.size;
    const scaleAcross = Math.min(scaleDown, (WIDEST - STROKE) / across.size);
    trace(this.fine, this.strokes, STROKE, ([x, y]) => [
      FINE / 2 + (x - across.middle) * scaleAcross,
      FINE / 2 + (y - down.middle) * scaleDown,
    ]);
    const { data } = this.fine.getImageData(0, 0, FINE, FINE);
    const [pixels, block] = [new Float32Array(COARSE * COARSE), FINE / COARSE];
    for (let at = 0; at < FINE * FINE; at++) {
      const [row, column] = [at / FINE, at % FINE].map((place) => Math.floor(place / block));
      pixels[row * COARSE + column] += data[4 * at + 3] / 255 / block ** 2;
    }
    return pixels;
  }
}
