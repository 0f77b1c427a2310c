// The loss of each step on a logarithmic axis, with its running mean, drawn in an SVG element.

const [HIGHEST, LOWEST] = [4, 0.004];
const TICKS = [1, 0.1, 0.01];
const SMOOTHING = 0.85;

// The distance from the top of the plot, from 0 to 1.
const depth = (loss) =>
  Math.min(1, Math.max(0, Math.log(HIGHEST / loss) / Math.log(HIGHEST / LOWEST)));

export class LossChart {
  constructor(figure) {
    this.lines = [figure.querySelector(".each"), figure.querySelector(".mean")];
    for (const loss of TICKS) {
      const tick = figure.appendChild(document.createElement("div"));
      tick.className = "tick";
      tick.textContent = loss;
      tick.style.top = `${100 * depth(loss)}%`;
    }
  }

  clear() {
    this.mean = undefined;
    for (const line of this.lines) line.points.clear();
  }

  add(loss, steps) {
    if (!Number.isFinite(loss)) return;
    this.mean = SMOOTHING * (this.mean ?? loss) + (1 - SMOOTHING) * loss;
    [loss, this.mean].forEach((value, at) => {
      const { points, ownerSVGElement } = this.lines[at];
      const point = ownerSVGElement.createSVGPoint();
      point.x = points.length / (steps - 1);
      point.y = depth(value);
      points.appendItem(point);
    });
  }
}
