// Helpers for drawing.

/** @typedef {{pen: CanvasRenderingContext2D, width: number, height: number}} Surface In CSS pixels. */
/** @typedef {[number, number]} Point */

/** One for each channel of a track, or each box. */
export const SERIES_COLORS = ["#6ea8ff", "#ff8a80", "#7ed9a0", "#f2c14e", "#c49bff", "#5ed6e0"];

/** @param {number} value @param {number} low @param {number} high @returns {number} */
export const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

/** @param {HTMLCanvasElement} canvas @returns {Surface} cleared, and matched to the screen's pixels */
export function freshSurface(canvas) {
  const { clientWidth: width, clientHeight: height } = canvas;
  const pixelsWide = Math.round(width * devicePixelRatio),
    pixelsHigh = Math.round(height * devicePixelRatio);
  if (canvas.width !== pixelsWide || canvas.height !== pixelsHigh) {
    Object.assign(canvas, { width: pixelsWide, height: pixelsHigh });
  }
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
  pen.clearRect(0, 0, width + 1, height + 1);
  Object.assign(pen, {
    font: "11px system-ui, sans-serif",
    textAlign: "left",
    textBaseline: "middle",
    lineJoin: "round",
  });
  return { pen, width, height };
}

/** @param {number} least @returns {number} the smallest of 1, 2, 5, 10, 20... that is at least that */
export function roundStep(least) {
  const unit = 10 ** Math.floor(Math.log10(least));
  return unit * ([1, 2, 5].find((digit) => digit * unit >= least) ?? 10);
}

/** @param {number} from @param {number} to @param {number} step @returns {number[]} at most a thousand */
export function multiplesIn(from, to, step) {
  const first = Math.ceil(from / step),
    count = clamp(Math.floor(to / step) - first + 1, 0, 1000);
  return Array.from({ length: count || 0 }, (_, index) => (first + index) * step);
}

/** @param {CanvasRenderingContext2D} pen @param {Point[]} points */
export function tracePath(pen, points) {
  pen.beginPath();
  for (const point of points) pen.lineTo(...point);
}

/** @param {CanvasRenderingContext2D} pen @param {Point} centre @param {number} radius */
export function fillDot(pen, centre, radius) {
  pen.beginPath();
  pen.arc(...centre, radius, 0, 2 * Math.PI);
  pen.fill();
}

/** The smallest upright rectangle around some points. */
export class Bounds {
  left = Infinity;
  top = Infinity;
  right = -Infinity;
  bottom = -Infinity;

  /** @param {Point[]} points */
  constructor(points = []) {
    for (const point of points) this.add(...point);
  }

  /** @param {number} x @param {number} y */
  add(x, y) {
    if (!Number.isFinite(x + y)) return;
    this.left = Math.min(this.left, x);
    this.right = Math.max(this.right, x);
    this.top = Math.min(this.top, y);
    this.bottom = Math.max(this.bottom, y);
  }

  get isEmpty() {
    return this.left > this.right;
  }
  get width() {
    return this.isEmpty ? 0 : this.right - this.left;
  }
  get height() {
    return this.isEmpty ? 0 : this.bottom - this.top;
  }
  /** @returns {Point} */
  get centre() {
    return this.isEmpty ? [0, 0] : [(this.left + this.right) / 2, (this.top + this.bottom) / 2];
  }
}

/** Writes names beside points, each in the nearest place that no earlier one has taken. */
export class Labels {
  /** @type {{x: number, y: number, width: number}[]} */
  #taken = [];

  /** @param {Surface} surface @param {string} [halo] A colour behind the letters. */
  constructor(surface, halo) {
    this.surface = surface;
    this.halo = halo;
  }

  /** @param {string} text @param {Point} point */
  add(text, [pointX, pointY]) {
    const { pen, width: room, height } = this.surface,
      { width } = pen.measureText(text),
      line = 12;
    for (const row of [0, 1, -1, 2, -2, 3, -3]) {
      for (const start of [pointX + 7, pointX - 7 - width]) {
        const x = clamp(start, 2, room - width - 2),
          y = clamp(pointY + row * line, line / 2, height - line / 2);
        const isCovered = (/** @type {{x: number, y: number, width: number}} */ other) =>
          Math.abs(other.y - y) < line - 0.5 && other.x < x + width + 4 && x < other.x + other.width + 4;
        if (this.#taken.some(isCovered) || (x < pointX && pointX < x + width && row === 0)) continue;
        this.#taken.push({ x, y, width });
        if (this.halo) {
          Object.assign(pen, { strokeStyle: this.halo, lineWidth: 3 });
          pen.strokeText(text, x, y);
        }
        return pen.fillText(text, x, y);
      }
    }
  }
}
