// Arranges a clip's targets as a tree, and works out where each one stands.
"use strict";

const BOX_SIZE = 16;
const PARTS_IN_A_ROW = 8;

/** Channels before any track writes them. */
const FRESH_NODE = {
  x: 0, y: 0, scale_x: 1, scale_y: 1, angle: 0, alpha: 1,
  red: 255, green: 255, blue: 255, opacity: 255, frame: 0, visible: 1,
};

/**
 * @typedef {object} Part
 * @property {string} name Empty for the player's own node.
 * @property {Track[]} tracks Later ones overwrite earlier ones.
 * @property {Part} [parent]
 * @property {{x: number, y: number}} [standIn] Its place, if no track gives it one.
 * @property {boolean} isJoint It carries other parts, and has no box of its own.
 * @property {boolean} hasColor
 * @property {boolean} hasFrames
 *
 * @typedef {object} Placement A part's pose, combined with those of its parents.
 * @property {number[]} matrix As `CanvasRenderingContext2D.transform` takes it.
 * @property {number[]} tint Red, green, blue and opacity, in 0..1. The opacity of a hidden part is 0.
 * @property {number} frame
 */

/** @type {Placement} */
const ORIGIN = { matrix: [1, 0, 0, 1, 0, 0], tint: [1, 1, 1, 1], frame: 0 };

/** @param {Placement} parent @param {Record<string, number>} node @returns {Placement} */
function placeOn(parent, node) {
  const [a, b, c, d, e, f] = parent.matrix;
  const [cos, sin] = [Math.cos(node.angle), Math.sin(node.angle)];
  const color = [node.red, node.green, node.blue, node.opacity * node.alpha * node.visible];
  return {
    matrix: [
      (a * cos + c * sin) * node.scale_x, (b * cos + d * sin) * node.scale_x,
      (c * cos - a * sin) * node.scale_y, (d * cos - b * sin) * node.scale_y,
      a * node.x + c * node.y + e, b * node.x + d * node.y + f,
    ],
    tint: parent.tint.map((share, index) => (share * color[index]) / 255),
    frame: node.frame,
  };
}

class Rig {
  /** @param {Track[]} tracks @param {Track[]} restTracks They are held at their start, under `tracks`. */
  constructor(tracks, restTracks) {
    this.resting = new Set(restTracks);
    /** @type {Map<string, Part>} */
    const byName = new Map();
    /** @param {string} name @returns {Part} */
    const partNamed = (name) => {
      const part = byName.get(name) ?? { name, tracks: [], isJoint: false, hasColor: false, hasFrames: false };
      byName.set(name, part);
      return part;
    };
    const root = partNamed("");
    for (const track of [...restTracks, ...tracks].filter(({ channels }) => channels.length > 0)) {
      const part = partNamed(track.data.target);
      part.tracks.push(track);
      part.hasColor ||= track.data.type === "color";
      part.hasFrames ||= track.data.type === "sprite";
    }
    /** Back to front. */
    this.parts = [...byName.values()];
    for (const part of this.parts.slice(1)) {
      for (let path = part.name; !part.parent; ) {
        path = path.slice(0, Math.max(leafStart(path) - 1, 0));
        part.parent = path === "" ? root : byName.get(path);
      }
      part.parent.isJoint = !part.parent.hasFrames;
    }
    this.parentsFirst = [...this.parts].sort((a, b) => a.name.length - b.name.length);
    this.boxes = this.parts.filter((part) => !part.isJoint);
    /** Several boxes that all have colours are a figure, and are shown bare. Others get names, bones and outlines. */
    this.isSketch = this.boxes.length === 1 || this.boxes.some((part) => !part.hasColor);
    if (this.isSketch) this.spreadOut();
  }

  /** Sets parts that have no position side by side below their joint, as they would otherwise hide each other. */
  spreadOut() {
    /** @type {Map<Part, Part[]>} */
    const families = new Map();
    for (const part of this.parts) {
      if (!part.parent || part.tracks.some(({ channels }) => ["x", "y"].includes(channels[0]))) continue;
      if (!families.has(part.parent)) families.set(part.parent, []);
      families.get(part.parent)?.push(part);
    }
    for (const [parent, children] of families) {
      const middle = (Math.min(children.length, PARTS_IN_A_ROW) - 1) / 2;
      const firstRow = parent.name === "" && parent.isJoint ? 0 : 1;
      children.forEach((child, index) => {
        const [column, row] = [(index % PARTS_IN_A_ROW) - middle, firstRow + Math.floor(index / PARTS_IN_A_ROW)];
        child.standIn = { x: 2 * BOX_SIZE * column, y: 2 * BOX_SIZE * row };
      });
    }
  }

  /** @param {number} tick @returns {Map<Part, Placement>} */
  place(tick) {
    /** @type {Map<Part, Placement>} */
    const placements = new Map();
    for (const part of this.parentsFirst) {
      /** @type {Record<string, number>} */
      const node = { ...FRESH_NODE, ...part.standIn };
      for (const track of part.tracks) {
        const when = this.resting.has(track) ? 0 : tick;
        if (track.writesAt(when)) track.at(when).forEach((number, index) => (node[track.channels[index]] = number));
      }
      placements.set(part, placeOn((part.parent && placements.get(part.parent)) ?? ORIGIN, node));
    }
    return placements;
  }
}
