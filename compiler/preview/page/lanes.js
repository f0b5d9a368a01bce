// Draws the timeline's lanes: the ruler, the events and a track.
"use strict";

const LANE_MARGIN = 12;
const CURVE_COLORS = ["#6ea8ff", "#ff8a80"];

/** The stretch of a clip that the lanes show, in ticks. */
class TimeWindow {
  /** @param {number} from @param {number} to */
  constructor(from, to) {
    this.from = from;
    this.to = to;
    this.length = to - from;
  }

  /** @param {number} tick @param {number} width of the lane @returns {number} */
  x(tick, width) {
    return LANE_MARGIN + ((tick - this.from) / this.length) * (width - 2 * LANE_MARGIN);
  }

  /** @param {number} x @param {number} width of the lane @returns {number} */
  tick(x, width) {
    return this.from + ((x - LANE_MARGIN) / (width - 2 * LANE_MARGIN)) * this.length;
  }

  /** The indices of the ticks in sight, and of one more on each side. @param {number[]} ticks @returns {number[]} */
  indicesOf(ticks) {
    const first = Math.max(indexAt(ticks, this.from - 1), 0);
    const end = Math.min(indexAt(ticks, this.to) + 2, ticks.length);
    return Array.from({ length: end - first }, (_, offset) => first + offset);
  }
}

/** @param {CanvasRenderingContext2D} pen @param {number} x @param {number} y @param {number} radius */
function drawDiamond(pen, x, y, radius) {
  pen.beginPath();
  pen.moveTo(x - radius, y);
  pen.lineTo(x, y - radius);
  pen.lineTo(x + radius, y);
  pen.lineTo(x, y + radius);
  pen.fill();
}

/**
 * Writes as much of a text as fits.
 * @param {CanvasRenderingContext2D} pen @param {string} text @param {number} x @param {number} y @param {number} room
 */
function drawCaption(pen, text, x, y, room) {
  if (room < 14) return;
  pen.save();
  pen.beginPath();
  pen.rect(x, y - 10, room, 20);
  pen.clip();
  pen.fillText(text.slice(0, 200), x, y);
  pen.restore();
}

/** @param {Surface} surface @param {TimeWindow} view */
function drawRuler({ pen, width, height }, view) {
  const spacing = 40 + pen.measureText(Math.round(toMs(view.to)).toLocaleString("en")).width;
  const step = roundStep((view.length / TICKS_PER_MS / Math.max(width, 1)) * spacing);
  pen.fillStyle = "#8f9ab3";
  forMultiples(view.from, view.to, step * TICKS_PER_MS, (tick) => {
    const x = Math.round(view.x(tick, width));
    const text = toMs(tick).toLocaleString("en");
    pen.fillRect(x, height - 7, 1, 7);
    pen.fillText(text, clamp(x - pen.measureText(text).width / 2, 2, width - pen.measureText(text).width - 2), 10);
  });
}

/** @param {Surface} surface @param {TimeWindow} view @param {OpenClip} clip */
function drawEvents({ pen, width, height }, view, { events, eventTicks }) {
  pen.fillStyle = "#f2c14e";
  /** @type {string[]} */
  let names = [];
  let taken = 0;
  for (const index of view.indicesOf(eventTicks)) {
    names.push(events[index].name);
    if (eventTicks[index + 1] === eventTicks[index]) continue;
    const x = view.x(eventTicks[index], width);
    const text = names.join(", ");
    const need = pen.measureText(text.slice(0, 200)).width;
    const room = Math.min(view.x(eventTicks[index + 1] ?? Infinity, width) - 8, width) - x - 9;
    const goesLeft = need > room && x - 9 - need > taken;
    drawDiamond(pen, x, height / 2, 5);
    drawCaption(pen, text, goesLeft ? x - 9 - need : x + 9, height / 2, goesLeft ? need + 14 : room);
    taken = x + 9 + (goesLeft ? 0 : need);
    names = [];
  }
}

/** @param {Surface} surface @param {TimeWindow} view @param {Track} track */
function drawColors({ pen, width, height }, view, track) {
  for (let x = LANE_MARGIN; x < width - LANE_MARGIN; ++x) {
    pen.fillStyle = colorText(track.at(view.tick(x, width)));
    pen.fillRect(x, 5, 1, height - 17);
  }
}

/** A bar for each value of a switch or label. @param {Surface} surface @param {TimeWindow} view @param {Track} track */
function drawStates({ pen, width, height }, view, track) {
  for (const index of view.indicesOf(track.ticks)) {
    const tick = track.ticks[index];
    if (!track.writesAt(tick) || index + 1 === track.ticks.length) continue;
    const left = Math.max(view.x(tick, width), 0);
    const room = Math.min(view.x(track.ticks[index + 1], width), width) - left;
    pen.fillStyle = track.data.labels || track.curves[0][index] !== 0 ? "#27427a" : "#222838";
    pen.fillRect(left, 5, Math.max(room - 1, 1), height - 10);
    pen.fillStyle = "#dfe5f2";
    drawCaption(pen, track.textAt(tick), left + 8, height / 2, room - 12);
  }
}

/**
 * @param {Surface} surface @param {TimeWindow} view @param {Track} track @param {number} channel
 * @param {(value: number) => number} yOf
 */
function drawCurve({ pen, width }, view, track, channel, yOf) {
  const curve = track.curves[channel];
  const indices = view.indicesOf(track.ticks);
  // A canvas fills upright bars much faster than it strokes a line with several points a pixel.
  const isDense = indices.length > 2 * width;
  pen.strokeStyle = pen.fillStyle = CURVE_COLORS[channel];
  pen.lineWidth = 1.5;
  pen.beginPath();
  let column = NaN;
  for (const index of indices) {
    const [x, y] = [view.x(track.ticks[index], width), yOf(curve[index])];
    const before = yOf(curve[Math.max(index - 1, 0)]);
    if (isDense && Math.floor(x) === column) {
      pen.fillRect(column, Math.min(y, before) - 0.75, 1, Math.abs(y - before) + 1.5);
      pen.moveTo(x, y);
    } else {
      if (track.data.held) pen.lineTo(x, before);
      pen.lineTo(x, y);
      column = Math.floor(x);
    }
  }
  pen.stroke();
}

/** @param {Surface} surface @param {TimeWindow} view @param {Track} track */
function drawTrack(surface, view, track) {
  const { pen, width, height } = surface;
  /** Keys too close together to tell apart are not marked. @param {(tick: number) => number} yAt */
  const markKeys = (yAt) => {
    const keys = view.indicesOf(track.keys);
    if (keys.length > width / 4) return;
    pen.fillStyle = "#dfe5f2";
    for (const index of keys) drawDiamond(pen, view.x(track.keys[index], width), yAt(track.keys[index]), 3.5);
  };
  if (track.data.type === "color") {
    drawColors(surface, view, track);
    markKeys(() => height - 6);
  } else if (track.data.held && track.data.type !== "sprite") {
    drawStates(surface, view, track);
    markKeys(() => height / 2);
  } else {
    track.curves.forEach((_, channel) => {
      const [low, high] = [track.lows[channel], track.highs[channel]];
      /** @param {number} value */
      const yOf = (value) => 6 + (height - 12) * (high > low ? (high - value) / (high - low) : 0.5);
      drawCurve(surface, view, track, channel, yOf);
      markKeys((tick) => yOf(track.at(tick)[channel]));
    });
  }
}
