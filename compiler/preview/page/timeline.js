// The timeline: which part of the clip is in view, the playhead, and scrubbing.
import { clamp, freshSurface } from "./canvas.js";
import { byId, canvasById, inputById, onDrag, setText } from "./dom.js";
import { TimeAxis, drawEvents, drawRuler } from "./lanes.js";
import { Probe } from "./probe.js";
import { numberText } from "./text.js";
import { TrackRows } from "./track_rows.js";

/** @typedef {import("./build.js").Track} Track */
/** @typedef {import("./session.js").Session} Session */
/** @typedef {import("../../../runtime/wasm/anim.mjs").Cue} Cue */

/** The view never shows less than this many ms. */
const LEAST_SPAN = 1;

export class Timeline {
  zoom = 1;
  /** The start of the view, as a share of the duration. */
  start = 0;
  /** Whether the view turns its page when the playhead leaves it. Panning ends that until the next jump or play. */
  #follows = true;
  /** @type {Probe | undefined} */
  #probe;
  /** @type {TimeAxis | undefined} The same object for as long as the lanes need no drawing. */
  #axis;
  /** @type {Track[]} */
  #tracks = [];
  /** @type {{events: Cue[], windows: Cue[], markers: Cue[]}} */
  #cues = { events: [], windows: [], markers: [] };
  #ruler = canvasById("ruler");
  #session;
  #rows;
  #moved;

  /** @param {Session} session @param {() => void} redraw Asks for a frame. @param {() => void} moved The view has. */
  constructor(session, redraw, moved) {
    this.#session = session;
    this.#rows = new TrackRows(redraw);
    this.#moved = moved;
    let shown = session.clip;
    session.onChange((change) => {
      if (session.clip !== shown) [this.zoom, this.start] = [1, 0];
      if (change === "clip" || (change === "mix" && session.clip?.parameters().length))
        this.#load(session.clip === shown);
      if (change === "pose" || (change === "transport" && session.playing)) this.#follows = true;
      shown = session.clip;
    });
    onDrag(byId("timeline"), (press) => this.#beginDrag(press));
    byId("timeline").addEventListener("wheel", (event) => this.#turnWheel(event), { passive: false });
    inputById("pan").addEventListener("input", () =>
      this.setView(this.zoom, inputById("pan").valueAsNumber * (1 - 1 / this.zoom)),
    );
  }

  /** @param {number} zoom @param {number} start */
  setView(zoom, start) {
    this.zoom = this.#heldZoom(zoom);
    this.start = clamp(start, 0, 1 - 1 / this.zoom);
    this.#follows = this.#session.playing && this.#isInView(this.#session.time) && this.#follows;
    this.#moved();
  }

  /** @param {number} factor @param {number} [time] What stays in its place. By default, the playhead if it is in view. */
  zoomBy(factor, time) {
    const { duration, time: playhead } = this.#session,
      zoom = this.#heldZoom(this.zoom * factor);
    if (duration === 0) return;
    const share =
      time === undefined && !this.#isInView(playhead) ? this.start + 0.5 / this.zoom : (time ?? playhead) / duration;
    this.setView(zoom, share - ((share - this.start) * this.zoom) / zoom);
  }

  /** @param {number} views How far, in widths of the view. */
  pan(views) {
    this.#follows = false;
    this.setView(this.zoom, this.start + views / this.zoom);
  }

  /** @param {1 | -1} direction @returns {number} the time of the nearest key, event, marker or window's edge that way */
  nextMoment(direction) {
    const { time, duration } = this.#session,
      { events, windows, markers } = this.#cues;
    const cueTimes = [...events, ...windows, ...markers].flatMap(({ from, to }) => [from, to]);
    return [cueTimes, ...this.#tracks.map((track) => track.keys)]
      .flat()
      .filter((moment) => (moment - time) * direction > 1e-6)
      .reduce(
        (nearest, moment) => ((nearest - moment) * direction > 0 ? moment : nearest),
        direction > 0 ? duration : 0,
      );
  }

  draw() {
    const session = this.#session,
      { duration, time } = session;
    if (this.#follows && !this.#isInView(time))
      this.start = clamp(time / duration - 0.1 / this.zoom, 0, 1 - 1 / this.zoom);
    const axis = this.#currentAxis(),
      left = this.#ruler.getBoundingClientRect().left - byId("timeline").getBoundingClientRect().left;
    if (this.#probe) this.#rows.draw(axis, session, this.#probe);
    byId("playhead").hidden = !session.clip || !axis.holds(time);
    byId("playhead").style.transform = `translateX(${left + axis.x(time)}px)`;
  }

  /** @param {number} zoom @returns {number} */
  #heldZoom(zoom) {
    return clamp(zoom, 1, Math.max(this.#session.duration / LEAST_SPAN, 1));
  }

  /** @param {number} time @returns {boolean} */
  #isInView(time) {
    const place = (time / this.#session.duration - this.start) * this.zoom;
    return !(place < -1e-9 || place > 1 + 1e-9);
  }

  /** @returns {TimeAxis} after drawing the ruler and the events, if it is a new one */
  #currentAxis() {
    const { duration } = this.#session,
      old = this.#axis;
    const axis = new TimeAxis(this.start * duration, (this.start + 1 / this.zoom) * duration, this.#ruler.clientWidth);
    if (old && old.from === axis.from && old.to === axis.to && old.pixels === axis.pixels) return old;
    drawRuler(freshSurface(this.#ruler), axis);
    drawEvents(freshSurface(canvasById("events")), axis, this.#cues.events, this.#cues.markers);
    const pan = inputById("pan");
    pan.hidden = this.zoom === 1;
    pan.valueAsNumber = this.start / (1 - 1 / this.zoom) || 0;
    pan.style.setProperty("--thumb", `${Math.max(axis.pixels / this.zoom, 24)}px`);
    setText(byId("zoom"), this.zoom === 1 ? "" : `zoom ${numberText(Number(this.zoom.toPrecision(3)))}×`);
    return (this.#axis = axis);
  }

  /** @param {boolean} keepsPlace */
  #load(keepsPlace) {
    const { clip, build } = this.#session;
    this.#probe?.free();
    const probe = (this.#probe = clip && new Probe(this.#session, clip));
    this.#tracks = clip && probe ? build.tracksOf(clip).filter((track) => probe.isPlayed(track)) : [];
    this.#cues = { events: [], windows: [], ...probe?.cues(), markers: clip?.markers() ?? [] };
    this.#axis = undefined;
    this.#rows.show(this.#cues.windows, this.#tracks, keepsPlace);
  }

  /** @param {MouseEvent} event @returns {number} */
  #timeUnder(event) {
    return this.#currentAxis().time(event.clientX - this.#ruler.getBoundingClientRect().left);
  }

  /** @param {PointerEvent} press @returns {((move: PointerEvent) => void) | undefined} */
  #beginDrag(press) {
    if (!(press.target instanceof HTMLCanvasElement) || press.button > 1) return undefined;
    if (press.button === 1 || press.shiftKey) {
      let last = press.clientX;
      return ({ clientX }) => {
        this.pan((last - clientX) / this.#currentAxis().pixels);
        last = clientX;
      };
    }
    this.#session.setTransport({ playing: false });
    return (move) => {
      const { from, to } = this.#currentAxis();
      this.#session.jump(clamp(this.#timeUnder(move), from, to));
    };
  }

  /** @param {WheelEvent} event */
  #turnWheel(event) {
    const isSideways = Math.abs(event.deltaX) > Math.abs(event.deltaY);
    const isOverHead = event.target instanceof Node && byId("timeline-head").contains(event.target);
    if (event.ctrlKey || event.metaKey) {
      this.zoomBy(2 ** clamp(-event.deltaY / 200, -1, 1), clamp(this.#timeUnder(event), 0, this.#session.duration));
    } else if (isSideways || event.shiftKey || isOverHead) {
      this.pan((isSideways ? event.deltaX : event.deltaY) / this.#currentAxis().pixels);
    } else {
      return;
    }
    event.preventDefault();
  }
}
