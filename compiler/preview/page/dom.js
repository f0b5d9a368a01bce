// Helpers for elements and canvases. Text from clips only ever reaches the page through `textContent` or a canvas.
"use strict";

/** @param {string} id @returns {any} */
const byId = (id) => document.getElementById(id);

/** @param {number} value @param {number} low @param {number} high @returns {number} */
const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

/** @param {number} count @param {string} noun @returns {string} */
const countOf = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

/**
 * @param {HTMLElement} parent @param {string} tag @param {string} [className] @param {string} [text]
 * @returns {any} the new last child
 */
function addElement(parent, tag, className = "", text = "") {
  return parent.appendChild(Object.assign(document.createElement(tag), { className, textContent: text }));
}

/** Where the last part of a name such as `hero/run` starts. @param {string} path @returns {number} */
const leafStart = (path) => path.lastIndexOf("/") + 1;

/**
 * Adds a name whose folders give way first when room is short.
 * @param {HTMLElement} parent @param {string} className @param {string} path
 */
function addPath(parent, className, path) {
  const box = addElement(parent, "span", `path ${className}`);
  if (leafStart(path) > 0) addElement(box, "span", "folders", path.slice(0, leafStart(path) - 1));
  if (path !== "") addElement(box, "span", "leaf", path.slice(Math.max(leafStart(path) - 1, 0)));
}

/** @typedef {{pen: CanvasRenderingContext2D, width: number, height: number}} Surface In CSS pixels. */

/** Clears a canvas and matches it to the screen's pixels. @param {HTMLCanvasElement} canvas @returns {Surface} */
function freshSurface(canvas) {
  const { clientWidth: width, clientHeight: height } = canvas;
  canvas.width = Math.round(width * devicePixelRatio);
  canvas.height = Math.round(height * devicePixelRatio);
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.scale(devicePixelRatio, devicePixelRatio);
  pen.font = "11px system-ui, sans-serif";
  pen.textBaseline = "middle";
  pen.lineJoin = "round";
  return { pen, width, height };
}

/** The smallest of 1, 2, 5, 10, 20... that is at least `least`. @param {number} least @returns {number} */
function roundStep(least) {
  const unit = 10 ** Math.floor(Math.log10(least));
  return unit * ([1, 2, 5].find((digit) => digit * unit >= least) ?? 10);
}

/**
 * Visits the multiples of `step` in from..to, or the first thousand.
 * @param {number} from @param {number} to @param {number} step @param {(multiple: number) => void} visit
 */
function forMultiples(from, to, step, visit) {
  const first = Math.ceil(from / step);
  for (let count = 0; count < 1000 && (first + count) * step <= to; ++count) visit((first + count) * step);
}

/** A scrolling list that has elements only for the rows in sight. */
class VirtualList {
  /** @type {Map<number, HTMLElement>} */
  rows = new Map();
  count = 0;

  /** @param {HTMLElement} box @param {number} rowHeight @param {(row: HTMLElement, index: number) => void} fill */
  constructor(box, rowHeight, fill) {
    this.box = box;
    this.rowHeight = rowHeight;
    this.fill = fill;
    /** @type {HTMLElement} */
    this.content = addElement(box, "div");
    box.classList.add("virtual");
    box.addEventListener("scroll", () => this.update());
    new ResizeObserver(() => this.reset()).observe(box);
  }

  /** Makes the rows again. @param {number} [count] */
  reset(count = this.count) {
    this.count = count;
    this.rows.clear();
    this.content.replaceChildren();
    this.content.style.height = `${count * this.rowHeight}px`;
    this.update();
  }

  /** @param {number} index */
  reveal(index) {
    const top = index * this.rowHeight;
    this.box.scrollTop = clamp(this.box.scrollTop, top + this.rowHeight - this.box.clientHeight, top);
    this.update();
  }

  update() {
    const first = Math.floor(this.box.scrollTop / this.rowHeight);
    const end = Math.min(this.count, first + Math.ceil(this.box.clientHeight / this.rowHeight) + 1);
    for (const [index, row] of this.rows) {
      if (index >= first && index < end) continue;
      row.remove();
      this.rows.delete(index);
    }
    for (let index = first; index < end; ++index) {
      if (this.rows.has(index)) continue;
      const row = addElement(this.content, "div", "row");
      row.style.top = `${index * this.rowHeight}px`;
      row.style.height = `${this.rowHeight}px`;
      this.rows.set(index, row);
      this.fill(row, index);
    }
  }
}
