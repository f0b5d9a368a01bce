// A track is the samples that animc took from the runtime. The page knows no eases: it only joins the points.
"use strict";

const TICKS_PER_MS = 705600;
/** What a switch or label holds before its first key. */
const UNWRITTEN = -1;

/**
 * @typedef {object} TrackData
 * @property {string} target Empty for the player's own node.
 * @property {string} type
 * @property {string[]} [channels] What it writes on its node.
 * @property {string} [name] Of a value, bool or enum track.
 * @property {string[]} [labels]
 * @property {boolean} [held] Each value holds until the next point.
 * @property {boolean} [reduced]
 * @property {string} points As packing.hpp describes.
 */

/** @param {number} ticks @returns {number} */
const toMs = (ticks) => Number((ticks / TICKS_PER_MS).toFixed(3));

/** The index of the last of `ticks` that is not after `tick`, or -1. @param {number[]} ticks @param {number} tick */
function indexAt(ticks, tick) {
  let low = 0;
  for (let high = ticks.length; low < high; ) {
    const middle = (low + high) >> 1;
    if (ticks[middle] <= tick) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}

/** @param {number[]} rgba 0..255 @returns {string} */
const colorText = (rgba) => `#${rgba.map((n) => Math.round(n).toString(16).padStart(2, "0")).join("")}`;

class Track {
  /** @type {number[]} */
  ticks = [];
  /** @type {number[]} The ticks that are keys. */
  keys = [];

  /** @param {TrackData} data */
  constructor(data) {
    this.data = data;
    this.channels = data.channels ?? [];
    const isAxis = data.type === "scale" && this.channels.length === 1;
    this.property = data.name ?? (isAxis ? this.channels[0] : data.type);
    /** @type {number[][]} For each channel, its value at each of `ticks`. */
    this.curves = Array.from({ length: this.channels.length || 1 }, () => []);

    const bytes = new DataView(Uint8Array.from(atob(data.points), (letter) => letter.charCodeAt(0)).buffer);
    for (let at = 0, tick = 0; at < bytes.byteLength; ) {
      let step = 0;
      for (let unit = 1, byte = 0x80; byte >= 0x80; unit *= 0x80) {
        byte = bytes.getUint8(at++);
        step += (byte & 0x7f) * unit;
      }
      tick += Math.floor(step / 2);
      this.ticks.push(tick);
      if (step % 2 === 1) this.keys.push(tick);
      for (const curve of this.curves) {
        curve.push(bytes.getFloat32(at, true));
        at += 4;
      }
    }
    this.lows = this.curves.map((curve) => curve.reduce((a, b) => Math.min(a, b)));
    this.highs = this.curves.map((curve) => curve.reduce((a, b) => Math.max(a, b)));
  }

  /** @param {number} tick @returns {number[]} a number for each channel */
  at(tick) {
    const left = Math.max(indexAt(this.ticks, tick), 0);
    const right = this.data.held ? left : Math.min(left + 1, this.ticks.length - 1);
    const progress = right === left ? 0 : (tick - this.ticks[left]) / (this.ticks[right] - this.ticks[left]);
    return this.curves.map((curve) => curve[left] + (curve[right] - curve[left]) * progress);
  }

  /** @param {number} tick @returns {boolean} */
  writesAt(tick) {
    return !this.data.held || this.at(tick)[0] !== UNWRITTEN;
  }

  /** @param {number} tick @returns {string} */
  textAt(tick) {
    const numbers = this.at(tick);
    if (!this.writesAt(tick)) return "–";
    if (this.data.labels) return this.data.labels[numbers[0]];
    if (this.data.type === "sprite") return String(numbers[0]);
    if (this.data.held) return String(numbers[0] !== 0);
    if (this.data.type === "color") return colorText(numbers);
    const isKey = this.keys[indexAt(this.keys, tick)] === tick;
    return numbers.map((n, channel) => numberText(n, isKey ? 0 : this.highs[channel] - this.lows[channel])).join(", ");
  }
}

/**
 * A number to about a thousandth of `range` or, if that is 0, in the shortest text that reads back as its float32.
 * @param {number} number @param {number} range @returns {string}
 */
function numberText(number, range) {
  const decimals = clamp(Math.ceil(2.7 - Math.log10(range)), 0, 100);
  if (range > 0 && decimals < 7 && Math.abs(number) < 1e9) return number.toFixed(decimals);
  let digits = 1;
  while (digits < 9 && Math.fround(Number(number.toPrecision(digits))) !== Math.fround(number)) ++digits;
  return String(Number(number.toPrecision(digits)));
}
