// A pad to draw on with a mouse, a pen or a finger. Its points are fractions of its side.

import { bounds } from "./pixels.js";

const PEN_WIDTH = 1 / 20;
// A smaller mark is a click or a resting finger, and leaves no ink.
const LEAST_MARK = 0.04;
// It shows on a light page and on a dark one.
export const INK = [99, 102, 241];

// The part of a segment that lies on the pad, or null.
function clip(from, to) {
  let [enters, leaves] = [0, 1];
  for (const axis of [0, 1]) {
    const step = to[axis] - from[axis];
    if (step === 0 && (from[axis] < 0 || from[axis] > 1)) return null;
    if (step === 0) continue;
    const edges = [-from[axis] / step, (1 - from[axis]) / step];
    enters = Math.max(enters, Math.min(...edges));
    leaves = Math.min(leaves, Math.max(...edges));
  }
  const at = (share) => from.map((start, axis) => start + share * (to[axis] - start));
  return enters < leaves ? { start: at(enters), end: at(leaves), runsOff: leaves < 1 } : null;
}

export class Pad {
  #strokes = [];
  // Each pointer that is down: its latest point, and its stroke while it is on the pad.
  #pens = new Map();

  constructor(canvas, onChange) {
    Object.assign(this, { canvas, onChange });
    this.context = canvas.getContext("2d", { willReadFrequently: true });
    canvas.onpointerdown = (event) => {
      if (event.button !== 0) return;
      canvas.setPointerCapture(event.pointerId);
      this.#pens.set(event.pointerId, { point: this.#place(event), stroke: null });
    };
    canvas.onpointermove = (event) => this.#move(event);
    canvas.onpointerup = canvas.onpointercancel = (event) => this.#pens.delete(event.pointerId);
    // Even with `touch-action: none`, Chromium takes a quick stroke for a fling, and the next tap
    // for the wish to stop it.
    canvas.addEventListener("touchstart", (event) => event.preventDefault(), { passive: false });
  }

  // The strokes that show.
  ink() {
    return this.#strokes.filter((stroke) => bounds(stroke).some(({ size }) => size >= LEAST_MARK));
  }

  clear() {
    this.#strokes = [];
    for (const pen of this.#pens.values()) pen.stroke = null;
    this.#redraw();
  }

  #place({ clientX, clientY }) {
    const { left, top, width, height } = this.canvas.getBoundingClientRect();
    return [(clientX - left) / width, (clientY - top) / height];
  }

  #move(event) {
    // A context menu can swallow the release of the button.
    if (!(event.buttons & 1)) this.#pens.delete(event.pointerId);
    const pen = this.#pens.get(event.pointerId);
    if (!pen) return;
    const merged = event.getCoalescedEvents?.() ?? [];
    for (const point of (merged.length ? merged : [event]).map((each) => this.#place(each))) {
      const segment = clip(pen.point, point);
      if (segment) {
        if (!pen.stroke) this.#strokes.push((pen.stroke = [segment.start]));
        pen.stroke.push(segment.end);
      }
      if (!segment || segment.runsOff) pen.stroke = null;
      pen.point = point;
    }
    this.#redraw();
  }

  #redraw() {
    const { context, canvas } = this;
    context.setTransform(canvas.width, 0, 0, canvas.height, 0, 0);
    context.clearRect(0, 0, 1, 1);
    Object.assign(context, { lineWidth: PEN_WIDTH, lineCap: "round", lineJoin: "round" });
    context.strokeStyle = `rgb(${INK})`;
    context.beginPath();
    const ink = this.ink();
    for (const [first, ...rest] of ink) {
      context.moveTo(...first);
      for (const point of rest) context.lineTo(...point);
    }
    context.stroke();
    this.onChange(ink);
  }
}
