// Draws clips that have no rig. Nothing says how their nodes belong together, so each gets a tile of its own.
import { writesNode } from "./actor.js";
import { Bounds, SERIES_COLORS, clamp, tracePath } from "./canvas.js";
import { Probe } from "./probe.js";
import { drawPaths } from "./rig_scene.js";
import { countOf, leafOf } from "./text.js";

/** @typedef {import("./canvas.js").Point} Point */
/** @typedef {import("./canvas.js").Surface} Surface */
/** @typedef {import("./session.js").Session} Session */
/** @typedef {import("./stage.js").Look} Look */
/** @typedef {import("../../../runtime/wasm/anim.mjs").AnimNode} AnimNode */
/** @typedef {{target: string, types: Set<string>, path: Point[], bounds: Bounds, scale: number}} Tile */

const MOST_TILES = 24;
/** The side of a box at scale 1, in the clip's units, unless it would be lost in the motion. */
const BOX_SIDE = 16;
const CAPTION_HEIGHT = 18;
/** Leaves room for the notice. */
const BOTTOM_MARGIN = 34;

export class BoxScene {
  /** @type {Tile[]} */
  #tiles;
  #nodeCount;
  #session;

  /** @param {Session} session */
  constructor(session) {
    /** @type {Map<string, Set<string>>} */
    const types = new Map();
    for (const track of session.clips.flatMap((clip) => session.build.tracksOf(clip))) {
      if (writesNode(track) && !track.rig)
        types.set(track.target, (types.get(track.target) ?? new Set()).add(track.type));
    }
    this.#session = session;
    this.#nodeCount = types.size;
    this.#tiles = [...types]
      .slice(0, MOST_TILES)
      .map(([target, written]) => ({ target, types: written, path: [], bounds: new Bounds(), scale: 1 }));
    for (const clip of session.clips) {
      const probe = new Probe(session, clip),
        { player } = probe.actor;
      const tiles = this.#tiles.filter(({ target }) => player.has(target));
      probe.sweep(48, () =>
        tiles.forEach((tile) => {
          const { x, y, scale_x, scale_y } = player.node(tile.target);
          if (clip === session.clip) tile.path.push([x, y]);
          tile.bounds.add(x, y);
          tile.scale = Math.max(tile.scale, Math.abs(scale_x), Math.abs(scale_y));
        }),
      );
      probe.free();
    }
  }

  /** @returns {string} */
  notice() {
    if (!this.#session.clip) return "This build has no clip or rig to show.";
    if (this.#nodeCount === 0) return "This clip has no rig and moves no node, so there is no box to show.";
    const shown =
      this.#nodeCount > MOST_TILES
        ? `the first ${MOST_TILES} of ${countOf(this.#nodeCount, "node")} are boxes`
        : "each node is a box";
    return `No rig, so ${shown}.`;
  }

  /** @param {Surface} surface @param {Look} look */
  draw({ pen, width, height: fullHeight }, look) {
    const count = this.#tiles.length,
      height = fullHeight - BOTTOM_MARGIN;
    const columns = clamp(Math.round(Math.sqrt((count * width) / Math.max(height, 1))), 1, count);
    const tileWidth = (width - 8) / columns,
      tileHeight = (height - 4) / Math.ceil(count / columns);
    this.#tiles.forEach((tile, index) => {
      pen.save();
      pen.translate(6 + (index % columns) * tileWidth, 6 + Math.floor(index / columns) * tileHeight);
      pen.beginPath();
      pen.roundRect(0, 0, tileWidth - 4, tileHeight - 4, 6);
      pen.fillStyle = `${look.ink}0a`;
      pen.fill();
      pen.clip();
      this.#drawTile({ pen, width: tileWidth - 4, height: tileHeight - 4 }, tile, index, look);
      pen.restore();
    });
  }

  /** @param {Surface} surface @param {Tile} tile @param {number} index @param {Look} look */
  #drawTile({ pen, width, height }, { target, types, path, bounds, scale }, index, look) {
    const name = target === "." ? "own node" : target;
    Object.assign(pen, { fillStyle: `${look.ink}b0`, textAlign: "center" });
    pen.fillText(pen.measureText(name).width < width ? name : leafOf(name), width / 2, height - 10, width - 6);

    const side = Math.max(BOX_SIDE, Math.max(bounds.width, bounds.height) / 12),
      reach = side * scale * 1.5;
    const zoom = Math.max(
      Math.min(width / (bounds.width + reach), (height - CAPTION_HEIGHT) / (bounds.height + reach), 6),
      0,
    );
    const [centreX, centreY] = bounds.centre,
      facing = this.#session.flipped ? -1 : 1;
    /** @param {Point} point @returns {Point} */
    const onScreen = ([x, y]) => [
      width / 2 + (x - centreX) * zoom * facing,
      (height - CAPTION_HEIGHT) / 2 + (y - centreY) * zoom,
    ];
    if (look.paths) drawPaths(pen, [path.map(onScreen)]);
    const node = this.#session.player.node(target);
    pen.translate(...onScreen([node.x, node.y]));
    const paint = types.has("color") ? `rgb(${node.color.slice(0, 3)})` : SERIES_COLORS[index % SERIES_COLORS.length];
    drawBox(pen, node, side * zoom, facing, paint, types.has("sprite"), look);
  }
}

/**
 * Its outline shows even while it is hidden. Inside is its frame's number, or an arrow along its x axis.
 * @param {CanvasRenderingContext2D} pen At the node's position.
 * @param {AnimNode} node @param {number} side @param {number} facing @param {string} paint @param {boolean} hasFrames
 * @param {Look} look
 */
function drawBox(pen, node, side, facing, paint, hasFrames, look) {
  const width = side * Math.abs(node.scale_x),
    height = side * Math.abs(node.scale_y),
    least = Math.min(width, height);
  pen.rotate(node.angle * facing);
  pen.beginPath();
  pen.roundRect(-width / 2, -height / 2, width, height, least * 0.2);
  Object.assign(pen, { strokeStyle: `${look.ink}60`, lineWidth: 1, fillStyle: paint });
  pen.stroke();
  pen.globalAlpha = node.visible ? (node.alpha * node.color[3]) / 255 : 0;
  pen.fill();
  pen.fillStyle = "#11151ecc";
  if (hasFrames) {
    pen.font = `bold ${least * 0.45}px system-ui, sans-serif`;
    pen.fillText(String(node.frame), 0, 0, width * 0.8);
  } else {
    tracePath(pen, [
      [width * 0.3 * Math.sign(node.scale_x) * facing, 0],
      [0, -height * 0.2],
      [0, height * 0.2],
    ]);
    pen.fill();
  }
}
