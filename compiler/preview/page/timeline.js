// The rows under the stage, with their playhead, zoom and scrubbing.
"use strict";

const TRACK_HEIGHT = 32;

class Timeline {
  /** @type {OpenClip | undefined} */
  clip;
  view = new TimeWindow(0, 1);
  tick = 0;

  /** @param {(tick: number) => void} seek */
  constructor(seek) {
    this.list = new VirtualList(byId("tracks"), TRACK_HEIGHT, (row, index) => this.fillRow(row, index));
    /** @type {HTMLElement} */
    const box = byId("timeline");
    const scrub = (/** @type {PointerEvent} */ event) => seek(this.snapped(event.clientX));
    box.addEventListener("pointerdown", (event) => {
      if (!(event.target instanceof HTMLCanvasElement) || event.button !== 0) return;
      box.setPointerCapture(event.pointerId);
      scrub(event);
    });
    box.addEventListener("pointermove", (event) => box.hasPointerCapture(event.pointerId) && scrub(event));
    box.addEventListener("wheel", (event) => {
      if (!event.ctrlKey && !event.metaKey) return;
      event.preventDefault();
      this.zoom(2 ** (-event.deltaY / 200), this.tickAt(event.clientX));
    }, { passive: false });
    new ResizeObserver(() => this.showWindow(this.view.from, this.view.length)).observe(byId("ruler"));
  }

  /** @param {OpenClip} clip */
  show(clip) {
    this.clip = clip;
    this.tick = 0;
    byId("tracks").scrollTop = 0;
    this.showWindow(0, clip.duration);
  }

  /** @param {number} factor above 1 to see more detail @param {number} [pivot] the tick that stays in place */
  zoom(factor, pivot = this.tick) {
    const length = Math.min(Math.max(this.view.length / factor, TICKS_PER_MS), this.clip?.duration ?? 1);
    this.showWindow(pivot - ((pivot - this.view.from) * length) / this.view.length, length);
  }

  /** Moves the playhead, and turns the page if it would be out of sight. @param {number} tick */
  moveTo(tick) {
    this.tick = tick;
    if (tick < this.view.from - 1 || tick > this.view.to + 1) {
      this.showWindow(tick - this.view.length * (tick < this.view.from ? 0.9 : 0.1), this.view.length);
    }
    this.placePlayhead();
    for (const [index, row] of this.list.rows) this.showValue(row, index);
  }

  /** @param {number} from @param {number} length */
  showWindow(from, length) {
    if (!this.clip) return;
    const start = clamp(from, 0, this.clip.duration - length);
    this.view = new TimeWindow(start, start + length);
    drawRuler(freshSurface(byId("ruler")), this.view);
    drawEvents(freshSurface(byId("events")), this.view, this.clip);
    this.list.reset(this.clip.tracks.length);
    this.placePlayhead();
  }

  placePlayhead() {
    const { offsetLeft, clientWidth } = byId("ruler");
    const x = this.view.x(this.tick, clientWidth);
    byId("playhead").hidden = x < 0 || x > clientWidth;
    byId("playhead").style.transform = `translateX(${offsetLeft + x}px)`;
  }

  /** @param {number} clientX @returns {number} */
  tickAt(clientX) {
    const { left, width } = byId("ruler").getBoundingClientRect();
    return clamp(this.view.tick(clientX - left, width), this.view.from, this.view.to);
  }

  /** The tick under the pointer, or that of a key or event within a few pixels. @param {number} clientX */
  snapped(clientX) {
    const { clip } = this;
    const tick = Math.round(this.tickAt(clientX));
    if (!clip) return tick;
    const [before, after] = [neighbouringMark(clip, tick + 1, -1), neighbouringMark(clip, tick, 1)];
    const mark = tick - before <= after - tick ? before : after;
    return Math.abs(mark - tick) <= (3 * this.view.length) / byId("ruler").clientWidth ? mark : tick;
  }

  /** @param {HTMLElement} row @param {number} index */
  fillRow(row, index) {
    const track = /** @type {OpenClip} */ (this.clip).tracks[index];
    row.setAttribute("role", "listitem");
    row.classList.toggle("reduced", track.data.reduced === true);
    const label = addElement(row, "span", "label");
    label.title = `${track.data.target} ${track.property}`.trim();
    addPath(label, "target", track.data.target);
    addElement(label, "span", "property", track.property);
    addElement(label, "span", "value");
    this.showValue(row, index);
    drawTrack(freshSurface(addElement(row, "canvas")), this.view, track);
  }

  /** @param {HTMLElement} row @param {number} index */
  showValue(row, index) {
    const value = /** @type {HTMLElement} */ (row.querySelector(".value"));
    value.textContent = /** @type {OpenClip} */ (this.clip).tracks[index].textAt(this.tick);
  }
}
