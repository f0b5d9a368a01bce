// Draws the lanes of the timeline: the ruler, the events, a window, and a track's curves.
import { SERIES_COLORS, multiplesIn, roundStep, tracePath } from "./canvas.js";
import { timeText } from "./text.js";

/** @typedef {import("./build.js").Track} Track */
/** @typedef {import("./canvas.js").Surface} Surface */
/** @typedef {import("./probe.js").Probe} Probe */
/** @typedef {import("../../../runtime/wasm/anim.mjs").Cue} Cue */
/** @typedef {import("../../../runtime/wasm/anim.mjs").Value} Value */

/** The pixels that are left free at each end of a lane. */
const LANE_MARGIN = 12;
const PIXELS_A_SAMPLE = 2;

/** @type {Record<string, [string, string][]>} The name and the colour of each curve, for tracks that have several. */
const LEGENDS = {
  position: [
    ["x", SERIES_COLORS[0]],
    ["y", SERIES_COLORS[1]],
  ],
  scale: [
    ["x", SERIES_COLORS[0]],
    ["y", SERIES_COLORS[1]],
  ],
  color: [
    ["r", "#ff8a80"],
    ["g", "#7ed9a0"],
    ["b", "#6ea8ff"],
    ["a", "#c3cbdd"],
  ],
};

/** @param {Track} track @returns {[string, string][]} */
export const legendOf = (track) => LEGENDS[track.type] ?? [["", SERIES_COLORS[0]]];

/** The times that a lane shows, and where each lies in it. */
export class TimeAxis {
  /** @param {number} from @param {number} to @param {number} width Of the lane. */
  constructor(from, to, width) {
    this.from = from;
    this.to = to;
    this.pixels = Math.max(width - 2 * LANE_MARGIN, 1);
    this.msAPixel = (to - from) / this.pixels || 1;
  }

  /** @param {number} time @returns {number} */
  x(time) {
    return LANE_MARGIN + (time - this.from) / this.msAPixel;
  }
  /** @param {number} x @returns {number} */
  time(x) {
    return this.from + (x - LANE_MARGIN) * this.msAPixel;
  }
  /** @param {number} time @returns {boolean} */
  holds(time) {
    return time >= this.from - this.msAPixel / 2 && time <= this.to + this.msAPixel / 2;
  }
}

/** @param {CanvasRenderingContext2D} pen @param {number} x @param {number} y @param {number} radius */
function fillDiamond(pen, x, y, radius) {
  tracePath(pen, [
    [x - radius, y],
    [x, y - radius],
    [x + radius, y],
    [x, y + radius],
  ]);
  pen.fill();
}

/** @param {Surface} surface @param {TimeAxis} axis */
export function drawRuler({ pen, width, height }, axis) {
  const step = Math.max(roundStep(axis.msAPixel * (30 + 8 * timeText(Math.round(axis.to)).length)), 0.001);
  pen.fillStyle = "#96a1ba";
  for (const time of multiplesIn(axis.from, axis.to + axis.msAPixel / 2, step)) {
    const text = timeText(time),
      textWidth = pen.measureText(text).width,
      x = axis.x(time);
    pen.fillRect(Math.round(x) - 0.5, height - 5, 1, 5);
    pen.fillText(text, Math.max(Math.min(x - textWidth / 2, width - textWidth - 1), 1), 9);
  }
}

/**
 * A name is written where it fits: to the right of its mark, or else to the left.
 * @param {Surface} surface @param {TimeAxis} axis @param {Cue[]} events @param {Cue[]} markers
 */
export function drawEvents({ pen, width, height }, axis, events, markers) {
  const marks = [...events, ...markers]
    .map((cue, index) => ({ ...cue, isMarker: index >= events.length }))
    .filter(({ from }) => axis.holds(from))
    .sort((a, b) => a.from - b.from);
  let taken = 0;
  for (let first = 0, end = 0; first < marks.length; first = end) {
    const x = axis.x(marks[first].from);
    while (end < marks.length && axis.x(marks[end].from) < x + 1) ++end;
    const group = marks.slice(first, end),
      names = [...new Set(group.map(({ name }) => name))];
    pen.fillStyle = group.every(({ isMarker }) => isMarker) ? "#c49bff" : "#f2c14e";
    fillDiamond(pen, x, height / 2, 5);
    const limit = end < marks.length ? axis.x(marks[end].from) - 7 : width,
      before = taken;
    taken = x + 7;
    for (const text of [names.join(", "), `${names[0]} +${names.length - 1}`]) {
      const textWidth = pen.measureText(text).width;
      const start = x + 8 + textWidth <= limit ? x + 8 : x - 8 - textWidth;
      if (start < before) continue;
      pen.fillText(text, start, height / 2);
      taken = Math.max(taken, start + textWidth + 6);
      break;
    }
  }
}

/** @param {Surface} surface @param {TimeAxis} axis @param {Cue[]} windows Of one name. */
export function drawWindows({ pen, width, height }, axis, windows) {
  Object.assign(pen, { fillStyle: "#7ed9a055", strokeStyle: "#7ed9a0", lineWidth: 1 });
  for (const { from, to } of windows.filter((window) => window.to >= axis.from && window.from <= axis.to)) {
    const left = Math.max(axis.x(from), -9),
      right = Math.min(axis.x(to), width + 9);
    pen.beginPath();
    pen.roundRect(left, height / 2 - 7, right - left, 14, 3);
    pen.fill();
    pen.stroke();
  }
}

/**
 * The runtime is asked for every other pixel, and on both sides of every key, so that no spike or jump is missed.
 * @param {Surface} surface @param {TimeAxis} axis @param {Track} track @param {Probe} probe
 */
export function drawTrack(surface, axis, track, probe) {
  const count = Math.ceil(axis.pixels / PIXELS_A_SAMPLE),
    keys = track.keys.filter((time) => axis.holds(time));
  const even = Array.from({ length: count + 1 }, (_, index) => axis.from + ((axis.to - axis.from) * index) / count);
  const areKeysApart = keys.length < axis.pixels / 4;
  const beforeKeys = areKeysApart ? keys.map((time) => Math.max(time - axis.msAPixel / 8, 0)) : [];
  const times = [...even, ...keys, ...beforeKeys].sort((a, b) => a - b),
    samples = probe.sample(track, times);
  const xs = times.map((time) => axis.x(time));
  const isNumeric = !["sprite", "visible", "bool", "enum", "sheet"].includes(track.type);
  (isNumeric ? drawCurves : drawStates)(surface, xs, samples, track);
  surface.pen.fillStyle = "#dfe5f2";
  if (areKeysApart) for (const time of keys) fillDiamond(surface.pen, axis.x(time), surface.height - 4, 3);
}

/** @param {Surface} surface @param {number[]} xs @param {(Value[] | undefined)[]} samples @param {Track} track */
function drawCurves({ pen, height }, xs, samples, track) {
  pen.lineWidth = 1.5;
  legendOf(track).forEach(([, color], channel) => {
    const numbers = samples.map((sample) => Number(sample?.[channel]));
    let [low, high] = track.type === "color" ? [0, 255] : track.type === "alpha" ? [0, 1] : [Infinity, -Infinity];
    for (const number of numbers.filter(Number.isFinite)) [low, high] = [Math.min(low, number), Math.max(high, number)];
    // Each curve fills the lane. They are drawn a little apart, so that none hides another of the same shape.
    const isLevel = high - low <= 1e-6 * Math.max(Math.abs(low), 1e-3),
      room = height - 14;
    const y = (/** @type {number} */ number) =>
      3 + channel * 1.5 + room * (isLevel ? 0.5 : (high - number) / (high - low));
    pen.beginPath();
    numbers.forEach((number, index) => Number.isFinite(number) && pen.lineTo(xs[index], y(number)));
    pen.strokeStyle = color;
    pen.stroke();
  });
}

/** @param {Surface} surface @param {number[]} xs @param {(Value[] | undefined)[]} samples */
function drawStates({ pen, height }, xs, samples) {
  for (let first = 0, end = 0, run = 0; first < samples.length; first = end, ++run) {
    const state = samples[first]?.[0];
    while (end < samples.length && samples[end]?.[0] === state) ++end;
    if (state === undefined) continue;
    const left = xs[first],
      width = Math.max(xs[Math.min(end, xs.length - 1)] - left, 1),
      text = String(state);
    pen.fillStyle = state === false ? "#ffffff0e" : run % 2 === 0 || state === true ? "#6ea8ff58" : "#6ea8ff30";
    pen.fillRect(left, 4, width, height - 13);
    pen.fillStyle = state === false ? "#96a1ba" : "#dfe5f2";
    if (pen.measureText(text).width + 6 <= width) pen.fillText(text, left + 3, (height - 4) / 2);
  }
}
