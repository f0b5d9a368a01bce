// The timeline's rows, one for each window and each track: a name, a legend with the present values, and a lane.
import { freshSurface } from "./canvas.js";
import { addElement, addPath, byId, setText } from "./dom.js";
import { drawTrack, drawWindows, legendOf } from "./lanes.js";
import { LazyList } from "./lazy_list.js";
import { numberText } from "./text.js";

/** @typedef {import("./build.js").Track} Track */
/** @typedef {import("./lanes.js").TimeAxis} TimeAxis */
/** @typedef {import("./probe.js").Probe} Probe */
/** @typedef {import("./session.js").Session} Session */
/** @typedef {import("../../../runtime/wasm/anim.mjs").Cue} Cue */
/** @typedef {Track | {windows: Cue[]}} Subject */
/** @typedef {{subject: Subject, canvas: HTMLCanvasElement, values: HTMLElement[], drawnFor?: TimeAxis}} Row */

export class TrackRows {
  /** @type {Subject[]} */
  #subjects = [];
  /** @type {Map<Element, Row>} */
  #rows = new Map();
  #box = byId("tracks");
  #list = new LazyList(this.#box, (row, index) => this.#fill(row, this.#subjects[index]));
  #redraw;

  /** @param {() => void} redraw Asks for a frame. */
  constructor(redraw) {
    this.#redraw = redraw;
    this.#box.addEventListener("scroll", redraw);
  }

  /** @param {Cue[]} windows @param {Track[]} tracks @param {boolean} keepsPlace Whether to stay scrolled as it is. */
  show(windows, tracks, keepsPlace) {
    /** @type {Map<string, Cue[]>} */
    const byName = new Map(windows.map(({ name }) => [name, []]));
    for (const window of windows) byName.get(window.name)?.push(window);
    const { scrollTop } = this.#box;
    this.#subjects = [...[...byName.values()].map((spans) => ({ windows: spans })), ...tracks];
    this.#rows.clear();
    this.#list.reset(this.#subjects.length);
    if (keepsPlace) this.#box.scrollTop = scrollTop;
  }

  /** @param {TimeAxis} axis @param {Session} session @param {Probe} probe */
  draw(axis, session, probe) {
    const rows = this.#rowsInSight(),
      inside = session.player.inside();
    for (const { subject, values } of rows) {
      const readings =
        "windows" in subject
          ? [inside.includes(subject.windows[0].name) ? "inside" : "outside"]
          : (session.actor.read(subject) ?? probe.sample(subject, [session.time])[0]);
      values.forEach((element, channel) => {
        const value = readings?.[channel] ?? "–";
        setText(element, typeof value === "number" ? numberText(value) : String(value));
      });
    }
    // A long value makes its row higher.
    const isStale = (/** @type {Row} */ { drawnFor, canvas }) =>
      drawnFor !== axis || canvas.height !== Math.round(canvas.clientHeight * devicePixelRatio);
    for (const row of rows.filter(isStale)) {
      const { subject, canvas } = row;
      if ("windows" in subject) drawWindows(freshSurface(canvas), axis, subject.windows);
      else drawTrack(freshSurface(canvas), axis, subject, probe);
      row.drawnFor = axis;
    }
  }

  /** @returns {Row[]} */
  #rowsInSight() {
    const { top, bottom } = this.#box.getBoundingClientRect();
    const isInSight = (/** @type {Element} */ element) => {
      const place = element.getBoundingClientRect();
      return place.bottom > top && place.top < bottom;
    };
    return [...this.#box.children]
      .filter(isInSight)
      .flatMap((chunk) => [...chunk.children])
      .filter(isInSight)
      .map((element) => /** @type {Row} */ (this.#rows.get(element)));
  }

  /** @param {HTMLElement} row @param {Subject} subject */
  #fill(row, subject) {
    row.setAttribute("role", "listitem");
    const label = addElement(row, "span", "label"),
      title = addElement(label, "span", "title");
    const [target, property] =
      "windows" in subject
        ? [subject.windows[0].name, "window"]
        : [
            subject.target === "." ? "" : subject.target,
            subject.name ?? (subject.motion ? `${subject.type} motion` : subject.type),
          ];
    addPath(title, "target", target);
    title.append(" ");
    addElement(title, "span", "property", property);

    const legend = "windows" in subject ? [["", ""]] : legendOf(subject);
    const readings = addElement(label, "span", legend.length === 2 ? "readings pair" : "readings");
    const values = legend.map(([name, color]) => {
      const reading = addElement(readings, "span", "reading");
      addElement(reading, "b", "", name).style.color = color;
      return addElement(reading, "span", "value");
    });
    this.#rows.set(row, { subject, values, canvas: addElement(addElement(row, "div", "lane"), "canvas") });
    this.#redraw();
  }
}
