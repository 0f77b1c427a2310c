// The common ways to write each digit, as lines, curves and arcs of random proportions. A form
// gives its strokes in a box of about 1 × 1, with y downwards.

import { between, chance, oneOf } from "./random.js";

const trace = (segments, at) => Array.from({ length: segments + 1 }, (_, n) => at(n / segments));

// The Bézier curve with these control points.
function curve(...controls) {
  const at = (points, t) => {
    if (points.length === 1) return points[0];
    const blend = (point, n) => point.map((end, axis) => t * end + (1 - t) * points[n][axis]);
    return at(points.slice(1).map(blend), t);
  };
  return trace(6, (t) => at(controls, t));
}

// Part of the ellipse in a box, between two hours of a clock's face.
const arc = ([left, top, right, bottom], from, to) =>
  trace(Math.ceil(Math.abs(to - from)), (t) => {
    const angle = ((from + t * (to - from)) * Math.PI) / 6;
    const [x, y] = [(1 + Math.sin(angle)) / 2, (1 - Math.cos(angle)) / 2];
    return [left + x * (right - left), top + y * (bottom - top)];
  });

// A line that bows to one side by up to `bow`.
function line([x0, y0], [x1, y1], bow = 0.06) {
  const side = between(-bow, bow);
  const middle = [(x0 + x1) / 2 + side * (y1 - y0), (y0 + y1) / 2 - side * (x1 - x0)];
  return curve([x0, y0], middle, [x1, y1]);
}

const join = (...parts) => parts.flat();
const maybe = (share, stroke) => (chance(share) ? [stroke] : []);

function zero() {
  const [start, drift] = [between(-1.5, 2), between(-0.08, 0.15)];
  const ring = arc([0, 0, 1, 1], start, start - between(11, 13.5));
  const spiral = ring.map(([x, y], n) => [x, y + drift * (n / ring.length) ** 3]);
  const tail = line([0.6, 0.05], [between(0.4, 1.1), between(-0.16, -0.04)]);
  const slash = line([between(0.7, 1), 0.1], [between(0, 0.3), 0.9]);
  return [spiral, ...maybe(0.2, tail), ...maybe(0.08, slash)];
}

const stem = () => line([0.5, 0], [0.5, 1], 0.1);
const flag = (longest) => line([between(0, 0.35), between(0.06, longest)], [0.5, 0], 0.2);
const base = () => line([between(-0.05, 0.3), 1], [between(0.7, 1.05), 1]);

const barOne = () => [stem()];
const flaggedOne = () => [flag(0.55), stem()];
const basedOne = () => [...maybe(0.85, flag(0.35)), stem(), base()];

const headOfTwo = () =>
  arc([between(-0.1, 0.35), 0, between(0.65, 1), between(0.35, 0.6)], between(-4.2, -0.5), 3.5);

function plainTwo() {
  const [head, corner] = [headOfTwo(), [between(-0.1, 0.3), 1]];
  const neck = curve(head.at(-1), [between(0.5, 0.8), between(0.55, 0.85)], corner);
  const hump = [0.55, chance(0.6) ? between(0.9, 1.05) : between(0.6, 0.9)];
  return [join(head, neck, curve(corner, hump, [between(0.85, 1.35), between(0.8, 1.05)]))];
}

function loopedTwo() {
  const [head, top] = [headOfTwo(), between(0.45, 0.8)];
  const loop = arc([between(-0.2, 0.15), top, between(0.4, 0.75), 1], 4.5, 12.5);
  const end = [between(0.9, 1.4), between(top - 0.05, 1.05)];
  const tail = curve(loop.at(-1), [0.55, top], [0.8, end[1] + between(0, 0.15)], end);
  return [join(head, curve(head.at(-1), [between(0.7, 0.9), 0.65], loop[0]), loop, tail)];
}

function angularTwo() {
  const [top, bottom] = [[between(0.8, 1), 0], [0, 1]];
  return [join(line([between(0, 0.2), 0.03], top, 0.15), line(top, bottom), line(bottom, [1, 1]))];
}

// The lower bowl of a 3 or a 5, from a point at its top left.
function belly(from) {
  const box = [between(-0.3, 0.15), from[1] - between(0, 0.08), between(0.8, 1.1), 1];
  return join([from], arc(box, 0.3, between(6.3, 9.7)));
}

function roundThree() {
  const waist = [between(0.2, 0.7), between(0.28, 0.58)];
  const head = arc([between(0, 0.2), 0, between(0.75, 1.05), waist[1]], between(-3.5, -0.7), 5);
  return [join(head, belly(waist))];
}

function flatThree() {
  const waist = [between(0.25, 0.5), between(0.35, 0.5)];
  return [join(line([between(0, 0.15), 0], [between(0.75, 1), 0]), belly(waist))];
}

function closedFour() {
  const [x, y] = [between(0.6, 0.85), between(0.52, 0.78)];
  const arm = line([x - between(0, 0.15), 0], [0, y], 0.12);
  return [join(arm, line([0, y], [between(x + 0.1, 1.1), y])), line([x, between(0, 0.08)], [x, 1])];
}

function openFour() {
  const [x, y] = [between(0.6, 0.9), between(0.4, 0.72)];
  const start = [between(-0.05, x - 0.25), between(0, 0.15)];
  const end = [x + between(0, 0.35), y - between(-0.03, 0.12)];
  const angled = join(line(start, [0, y]), line([0, y], end));
  const rounded = curve(start, [-0.1, y], [-0.1, y + 0.1], end);
  const top = chance(0.7) ? between(-0.08, 0.1) : between(0.1, y - 0.15);
  return [oneOf(angled, angled, rounded), line([x + between(0, 0.15), top], [x, 1])];
}

function five() {
  const [corner, waist] = [[between(0.05, 0.4), 0], [between(0, 0.25), between(0.25, 0.58)]];
  const start = [corner[0] + between(-0.1, 0.12), between(0, 0.08)];
  const roof = line(start, [between(0.75, 1.6), between(-0.18, 0.04)], 0.1);
  return [join(line(corner, waist), belly(waist)), roof];
}

function curlyFive() {
  const waist = between(0.38, 0.55);
  const head = arc([between(0, 0.2), 0, between(1, 1.4), waist], between(0, 2), -4.5);
  return [join(head, arc([-0.1, waist, 1, 1], 1, between(6.5, 8.5)))];
}

function six() {
  const [top, start] = [between(0.38, 0.7), [between(0.15, 1.1), between(0, 0.05)]];
  const loop = arc([between(0, 0.1), top, between(0.7, 1.1), 1], 9, between(-4, -0.8));
  const shoulder = [between(0, 0.6) * start[0], between(-0.15, 0.35)];
  const back = curve(start, shoulder, [-0.05, 0.45], loop[0]);
  const inwards = [[between(0.25, 0.55), between(0.8, 1.05)]];
  return [chance(0.25) ? join(back, loop.slice(0, 10), inwards) : join(back, loop)];
}

function seven(isCrossed) {
  const [start, corner, foot] = [[0, between(-0.03, 0.12)], [1, 0], [between(0.1, 0.85), 1]];
  const leg = line(corner, foot, 0.15);
  const [x, y] = leg[3];
  const bar = line([x - between(0.2, 0.55), y + between(-0.03, 0.08)], [x + between(0.2, 0.5), y]);
  const serif = line(start, [between(-0.08, 0.03), between(0.2, 0.4)]);
  const roof = line(start, corner, 0.15);
  const body = chance(0.25) ? join(roof.slice(0, -1), leg.slice(1)) : join(roof, leg);
  return [body, ...maybe(0.25, serif), ...(isCrossed ? [bar] : [])];
}

function crossingEight() {
  const [waist, taper] = [between(0.36, 0.62), between(-0.25, 0.2)];
  const [above, below] = [Math.max(0, taper), Math.max(0, -taper)];
  const [head, foot] = [[above, 0, 1 - above, 0.85 * waist], [below, waist + 0.08, 1 - below, 1]];
  const end = chance(0.6) ? arc(head, 4, 2) : [[between(0.85, 1.3), between(0, 0.25)]];
  return [join(arc(head, between(0.5, 2.5), -4), arc(foot, between(2, 3), between(9, 10)), end)];
}

function ringsEight() {
  const [waist, inset] = [between(0.38, 0.55), between(-0.05, 0.2)];
  const head = arc([inset, 0, 1 - inset, waist], 0, 12);
  return [head, arc([0, waist + between(-0.03, 0.07), 1, 1], 0, 12)];
}

function headOfNine() {
  const [depth, droop] = [between(0.26, 0.6), between(0, 0.2)];
  const head = arc([0, 0, 1, depth], between(0.5, 2.5), -9.5);
  return head.map(([x, y]) => [x, y + droop * (0.6 - x)]);
}

const straightNine = () => [
  headOfNine(),
  line([1, between(0.03, 0.2)], [between(0.35, 1.1), 1], 0.12),
];

function hookedNine() {
  const [head, end] = [headOfNine(), [between(-0.1, 0.35), between(0.8, 1)]];
  const [back, heel] = [[1.1, between(0.6, 1.1)], [between(0.5, 1), between(1, 1.2)]];
  return [head, curve(head.at(-1), back, heel, end)];
}

// The segments of a calculator's display, named clockwise from the top, with g in the middle.
function squared(lit) {
  const y = between(0.42, 0.55);
  const segments = {
    a: [[0, 0], [1, 0]], b: [[1, 0], [1, y]], c: [[1, y], [1, 1]], d: [[1, 1], [0, 1]],
    e: [[0, 1], [0, y]], f: [[0, y], [0, 0]], g: [[0, y], [1, y]],
  };
  return [...lit].map((name) => line(...segments[name]));
}

const SEGMENTS = "abcdef bc abged abgcd fgbc afgcd afedcg abc abcdefg gfabcd".split(" ");
const FORMS = [
  [zero],
  [barOne, flaggedOne, basedOne],
  [plainTwo, plainTwo, loopedTwo, loopedTwo, angularTwo],
  [roundThree, roundThree, flatThree],
  [closedFour, openFour, openFour],
  [five, five, curlyFive],
  [six],
  [() => seven(false), () => seven(false), () => seven(true)],
  [crossingEight, crossingEight, ringsEight],
  [straightNine, straightNine, hookedNine],
];

// The strokes of a digit, in one of its forms.
export const form = (digit) =>
  chance(0.06) ? squared(SEGMENTS[digit]) : oneOf(...FORMS[digit])();
