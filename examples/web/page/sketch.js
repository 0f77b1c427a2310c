// Makes training images that look like drawings on the pad. The handwritten digits alone lack
// common forms: nearly all of their sevens are crossed.

import { form } from "./forms.js";
import { toPixels } from "./pixels.js";
import { between } from "./random.js";

// A number within ±limit, more often near 0.
const upTo = (limit) => (between(-limit, limit) + between(-limit, limit)) / 2;

// A random smooth displacement, as of an unsteady hand.
function wave(height, frequency) {
  const [alongX, alongY] = [between(-frequency, frequency), between(-frequency, frequency)];
  const [size, phase] = [between(0, height), between(0, 2 * Math.PI)];
  return (x, y) => size * Math.sin(alongX * x + alongY * y + phase);
}

// The pixels of a new drawing of the digit: one of its forms, bent, stretched, slanted and turned.
export function sketch(digit) {
  const [bendX, bendY] = [wave(0.12, 5), wave(0.08, 5)];
  const [shakeX, shakeY] = [wave(0.03, 15), wave(0.02, 15)];
  const [width, slant, turn] = [0.6 * Math.exp(upTo(0.75)), 0.12 + upTo(0.7), upTo(0.3)];
  const [cos, sin] = [Math.cos(turn), Math.sin(turn)];
  const distort = ([x, y]) => {
    const down = y + bendY(x, y) + shakeY(x, y);
    const across = width * (x + bendX(x, y) + shakeX(x, y)) - slant * down;
    return [cos * across - sin * down, sin * across + cos * down];
  };
  return toPixels(form(digit).map((stroke) => stroke.map(distort)));
}
