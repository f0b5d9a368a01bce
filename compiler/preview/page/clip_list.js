// The searchable list of clips.
"use strict";

const CLIP_ROW_HEIGHT = 28;

/** @param {number} ticks @returns {string} such as "720 ms" or "1.6 s" */
function lengthText(ticks) {
  /** @type {[number, string][]} */
  const units = [[3600000, "h"], [60000, "min"], [1000, "s"]];
  const [size, unit] = units.find(([ms]) => toMs(ticks) >= ms) ?? [1, "ms"];
  return `${Number((toMs(ticks) / size).toPrecision(3))} ${unit}`;
}

class ClipList {
  /** @type {Clip | undefined} */
  selected;

  /** @param {Clip[]} clips @param {(clip: Clip) => void} chosen */
  constructor(clips, chosen) {
    const collator = new Intl.Collator("en", { numeric: true });
    this.clips = [...clips].sort((a, b) => collator.compare(a.name, b.name));
    this.matches = this.clips;
    this.chosen = chosen;
    this.list = new VirtualList(byId("clip-list"), CLIP_ROW_HEIGHT, (row, index) => this.fillRow(row, index));
    byId("search").addEventListener("input", () => this.search());
    this.search();
  }

  /** Lists the clips whose names hold every word of the search, in any letter case. */
  search() {
    /** @type {string[]} */
    const words = byId("search").value.toLowerCase().split(/\s+/);
    this.matches = this.clips.filter(({ name }) => words.every((word) => name.toLowerCase().includes(word)));
    const total = countOf(this.clips.length, "clip");
    const isFiltered = this.matches.length < this.clips.length;
    byId("clip-count").textContent = isFiltered ? `${this.matches.length} of ${total}` : total;
    byId("clip-list").scrollTop = 0;
    this.list.reset(this.matches.length);
  }

  /** @param {Clip | undefined} clip */
  select(clip) {
    if (!clip) return;
    this.selected = clip;
    this.list.reset();
    if (this.matches.includes(clip)) this.list.reveal(this.matches.indexOf(clip));
    this.chosen(clip);
  }

  /** Selects the match that many rows further down, or the first if none is selected. @param {number} rows */
  step(rows) {
    const index = this.selected ? this.matches.indexOf(this.selected) : -1;
    this.select(this.matches[index < 0 ? 0 : index + rows]);
  }

  /** @param {HTMLElement} row @param {number} index */
  fillRow(row, index) {
    const clip = this.matches[index];
    row.id = `clip-${index}`;
    row.title = clip.name;
    row.setAttribute("role", "option");
    row.setAttribute("aria-selected", String(clip === this.selected));
    if (clip === this.selected) byId("clip-list").setAttribute("aria-activedescendant", row.id);
    addPath(row, "name", clip.name);
    addElement(row, "span", "length", lengthText(clip.duration));
    row.addEventListener("click", () => this.select(clip));
  }
}
