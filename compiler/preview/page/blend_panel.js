// A map of each playing blend's points to drag in, and a slider for each of its parameters.
import { Bounds, Labels, clamp, fillDot, freshSurface } from "./canvas.js";
import { addElement, addSlider, byId, onDrag } from "./dom.js";
import { leafOf } from "./text.js";

/** @typedef {import("./build.js").Clip} Clip */
/** @typedef {import("./canvas.js").Point} Point */
/** @typedef {import("./session.js").Session} Session */

const MAP_MARGIN = 14;

class BlendMap {
  #session;
  #names;
  #points;
  /** @type {[number, number][]} The lowest and the highest number of each parameter. */
  #ranges;
  #canvas;
  #sliders;

  /** @param {HTMLElement} parent @param {Session} session @param {Clip} blend */
  constructor(parent, session, blend) {
    this.#session = session;
    this.#names = blend.parameters();
    this.#points = blend.points();
    // A parameter starts at 0, so that is always in reach.
    const { left, right, top, bottom } = new Bounds([
      [0, 0],
      ...this.#points.map(({ x, y }) => /** @type {Point} */ ([x, y])),
    ]);
    this.#ranges = [left < right ? [left, right] : [-1, 1], top < bottom ? [top, bottom] : [-1, 1]];
    const box = addElement(parent, "div", "blend");
    this.#canvas = addElement(box, "canvas");
    this.#canvas.style.height = this.#names.length === 2 ? "116px" : "40px";
    this.#sliders = this.#names.map((name, axis) =>
      addSlider(box, name, ...this.#ranges[axis], (number) => session.setParameter(name, number)),
    );
    onDrag(this.#canvas, () => (move) => {
      const place = this.#canvas.getBoundingClientRect();
      const shares = [
        (move.clientX - place.left - MAP_MARGIN) / (place.width - 2 * MAP_MARGIN),
        (move.clientY - place.top - MAP_MARGIN) / (place.height - 2 * MAP_MARGIN),
      ];
      this.#names.forEach((name, axis) => {
        const [low, high] = this.#ranges[axis];
        session.setParameter(name, low + (high - low) * clamp(shares[axis], 0, 1));
      });
    });
  }

  draw() {
    const surface = freshSurface(this.#canvas),
      { pen, width, height } = surface,
      isLine = this.#names.length === 1;
    const numbers = this.#names.map((name) => this.#session.parameters.get(name) ?? 0);
    /** @param {number} number @param {number} axis @returns {number} */
    const along = (number, axis) => {
      const [low, high] = this.#ranges[axis];
      return MAP_MARGIN + ([width, height][axis] - 2 * MAP_MARGIN) * clamp((number - low) / (high - low), 0, 1);
    };
    /** @param {number} x @param {number} y @returns {Point} */
    const onMap = (x, y) => [along(x, 0), isLine ? 12 : along(y, 1)];
    const [originX, originY] = onMap(0, 0),
      labels = new Labels(surface);
    pen.fillStyle = "#ffffff20";
    pen.fillRect(0, Math.round(originY), width, 1);
    if (!isLine) pen.fillRect(Math.round(originX), 0, 1, height);
    pen.fillStyle = "#96a1ba";
    for (const { x, y, clip } of this.#points) {
      const [left, top] = onMap(x, y);
      fillDot(pen, [left, top], 3);
      labels.add(leafOf(clip.name), isLine ? [left - 16, top + 16] : [left, top]);
    }
    pen.fillStyle = "#6ea8ff";
    fillDot(pen, onMap(numbers[0], numbers[1]), 6);
    this.#sliders.forEach((show, axis) => show(numbers[axis]));
  }
}

/** @param {Session} session */
export function connectBlendPanel(session) {
  /** @type {Clip[]} */
  let shown = [];
  /** @type {BlendMap[]} */
  let maps = [];
  const draw = () => maps.forEach((map) => map.draw());
  session.onChange((change) => {
    if (change === "pose" || change === "transport") return;
    const blends = [...new Set(session.clips)].filter((clip) => clip.parameters().length > 0);
    if (blends.length !== shown.length || blends.some((blend, index) => blend !== shown[index])) {
      byId("blend").hidden = blends.length === 0;
      byId("blends").replaceChildren();
      maps = blends.map((blend) => new BlendMap(byId("blends"), session, blend));
      shown = blends;
    }
    draw();
  });
  new ResizeObserver(draw).observe(byId("blend"));
}
