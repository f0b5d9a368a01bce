// Reads the clips that animc wrote into the page.
"use strict";

/**
 * @typedef {object} Clip Times are in ticks.
 * @property {string} name
 * @property {number} duration
 * @property {"once" | "loop" | "pingpong"} loop
 * @property {number} speed
 * @property {string} next
 * @property {number} eventCount It may be more than are in the page.
 * @property {string} details JSON for `openClip`.
 *
 * @typedef {{tick: number, name: string, hook: string, data: string}} ClipEvent
 * @typedef {Clip & {tracks: Track[], events: ClipEvent[], eventTicks: number[]}} OpenClip
 */

/** @param {string} text @returns {Clip[]} */
function readClips(text) {
  return text.trimEnd().split("\n").map((line) => {
    const tab = line.indexOf("\t");
    return { ...JSON.parse(line.slice(0, tab)), details: line.slice(tab + 1) };
  });
}

/** @param {Clip} clip @returns {OpenClip} */
function openClip(clip) {
  /** @type {{tracks: TrackData[], events: ClipEvent[]}} */
  const { tracks, events } = JSON.parse(clip.details);
  return { ...clip, tracks: tracks.map((data) => new Track(data)), events, eventTicks: events.map((e) => e.tick) };
}

/**
 * The clip `RESET` in the same folder of names.
 * @param {Clip[]} clips @param {Clip} clip @returns {Clip | undefined}
 */
function restClipOf(clips, clip) {
  const name = `${clip.name.slice(0, leafStart(clip.name))}RESET`;
  return clips.find((other) => other.name === name && other !== clip);
}

/**
 * The nearest key or event before (-1) or after (1) a tick.
 * @param {OpenClip} clip @param {number} tick @param {number} way
 */
function neighbouringMark(clip, tick, way) {
  const lists = [clip.eventTicks, ...clip.tracks.map((track) => track.keys)];
  if (way < 0) return lists.reduce((best, ticks) => Math.max(best, ticks[indexAt(ticks, tick - 1)] ?? 0), 0);
  return lists.reduce((best, ticks) => Math.min(best, ticks[indexAt(ticks, tick) + 1] ?? best), clip.duration);
}
