// The searchable list of clips.
import { addElement, addPath, byId, inputById } from "./dom.js";
import { LazyList } from "./lazy_list.js";
import { countOf, folderOf, leafOf, lengthText } from "./text.js";

/** @typedef {import("./build.js").Clip} Clip */
/** @typedef {import("./session.js").Session} Session */

/** Longer folders stand in a line of their own. */
const LONGEST_FOLDER_IN_A_LINE = 11;

export class ClipList {
  /** @type {Clip[]} */
  #matches = [];
  #box = byId("clip-list");
  #search = inputById("search");
  #list = new LazyList(this.#box, (row, index) => this.#fill(row, index));
  #session;

  /** @param {Session} session @param {() => void} searched */
  constructor(session, searched) {
    this.#session = session;
    session.onChange((change) => change === "clip" && this.#markSelected());
    this.#search.addEventListener("input", () => {
      this.search(this.#search.value);
      searched();
    });
    this.#search.addEventListener("keydown", (event) => {
      if (event.key === "Enter" && !event.isComposing) this.#showBestMatch();
    });
  }

  /**
   * Lists the clips whose names hold every word, in any letter case.
   * @param {string} text
   */
  search(text) {
    const { clips } = this.#session.build,
      words = text.toLowerCase().split(/\s+/);
    if (this.#search.value !== text) this.#search.value = text;
    this.#matches = clips.filter(({ name }) => words.every((word) => name.toLowerCase().includes(word)));
    const total = countOf(clips.length, "clip");
    byId("clip-count").textContent =
      this.#matches.length < clips.length ? `${this.#matches.length} of ${total}` : total;
    this.#list.reset(this.#matches.length);
    this.#markSelected();
  }

  /**
   * Shows the match that many rows further down, or the first if none is shown.
   * @param {number} rows
   */
  step(rows) {
    const index = this.#selectedIndex(),
      clip = this.#matches[index < 0 ? 0 : index + rows];
    if (clip) this.#session.show(clip, true);
  }

  /** @returns {number} */
  #selectedIndex() {
    return this.#matches.findIndex((clip) => clip === this.#session.clip);
  }

  /** A name that was typed in full comes first, then one whose last part was, and then the clip that is shown. */
  #showBestMatch() {
    const typed = this.#search.value.trim(),
      lower = typed.toLowerCase();
    /** @type {((name: string) => boolean)[]} */
    const tests = [(name) => name === typed, (name) => name.toLowerCase() === lower];
    const isShownFirst = [...this.#matches.filter((clip) => clip === this.#session.clip), ...this.#matches];
    const best = [...tests, (/** @type {string} */ name) => leafOf(name).toLowerCase() === lower, () => true]
      .map((test) => isShownFirst.find(({ name }) => test(name)))
      .find(Boolean);
    if (!best) return;
    if (best !== this.#session.clip) this.#session.show(best, true);
    this.#search.blur();
  }

  #markSelected() {
    const index = this.#selectedIndex();
    this.#box.querySelector("[aria-selected=true]")?.setAttribute("aria-selected", "false");
    this.#box.setAttribute("aria-activedescendant", index < 0 ? "" : `clip-${index}`);
    if (index >= 0) this.#list.reveal(index).setAttribute("aria-selected", "true");
  }

  /** @param {HTMLElement} row @param {number} index */
  #fill(row, index) {
    const session = this.#session,
      clip = this.#matches[index],
      faults = session.build.faultsOf(clip);
    row.id = `clip-${index}`;
    row.setAttribute("role", "option");
    row.setAttribute("aria-selected", "false");
    addPath(row, folderOf(clip.name).length > LONGEST_FOLDER_IN_A_LINE ? "name stacked" : "name", clip.name);
    if (faults.length > 0) {
      const severity = faults.some((fault) => fault.severity === "warning") ? "warning" : "note";
      addElement(row, "span", `mark ${severity}`, "●").title = `Has a ${severity}`;
    }
    addElement(row, "span", "length", clip.parameters().length > 0 ? "blend" : lengthText(clip.duration));
    row.addEventListener("click", (event) => (event.shiftKey ? session.addLayer(clip) : session.show(clip, true)));
  }
}
