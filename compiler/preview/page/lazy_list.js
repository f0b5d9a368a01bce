// A scrolling list of rows of any height, which makes its rows only as they come near to being seen.
import { addElement } from "./dom.js";

const ROWS_IN_A_CHUNK = 40;
const GUESSED_ROW_HEIGHT = 30;

export class LazyList {
  /** @type {Map<Element, number>} The chunks that have no rows yet, with the index of the first that each will have. */
  #waiting = new Map();
  #count = 0;
  #box;
  #fill;
  #observer;

  /** @param {HTMLElement} box @param {(row: HTMLElement, index: number) => void} fill */
  constructor(box, fill) {
    this.#box = box;
    this.#fill = fill;
    this.#observer = new IntersectionObserver(
      (entries) => {
        for (const { target, isIntersecting } of entries) if (isIntersecting) this.#make(target);
      },
      { root: box, rootMargin: "300px" },
    );
  }

  /** @param {number} count */
  reset(count) {
    this.#count = count;
    this.#observer.disconnect();
    this.#waiting.clear();
    this.#box.replaceChildren();
    for (let first = 0; first < count; first += ROWS_IN_A_CHUNK) {
      const chunk = addElement(this.#box, "div");
      chunk.style.height = `${Math.min(ROWS_IN_A_CHUNK, count - first) * GUESSED_ROW_HEIGHT}px`;
      this.#waiting.set(chunk, first);
      this.#observer.observe(chunk);
    }
    this.#box.scrollTop = 0;
    if (count > 0) this.row(0);
  }

  /** @param {number} index @returns {Element} */
  row(index) {
    const chunk = this.#box.children[Math.floor(index / ROWS_IN_A_CHUNK)];
    this.#make(chunk);
    return chunk.children[index % ROWS_IN_A_CHUNK];
  }

  /** @param {number} index @returns {Element} the row, scrolled into view */
  reveal(index) {
    // The chunks beside it get their true heights first, or they would push it out of view again.
    for (const near of [index - ROWS_IN_A_CHUNK, index + ROWS_IN_A_CHUNK])
      if (near >= 0 && near < this.#count) this.row(near);
    this.row(index).scrollIntoView({ block: "nearest" });
    return this.row(index);
  }

  /** @param {Element} element */
  #make(element) {
    const chunk = /** @type {HTMLElement} */ (element),
      first = this.#waiting.get(chunk);
    if (first === undefined) return;
    this.#waiting.delete(chunk);
    this.#observer.unobserve(chunk);
    chunk.style.height = "";
    for (let index = first; index < Math.min(first + ROWS_IN_A_CHUNK, this.#count); ++index) {
      this.#fill(addElement(chunk, "div", "row"), index);
    }
  }
}
