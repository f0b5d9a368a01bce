// Draws a character: its pictures, its bones, and the paths of the parts that travel furthest.
import { Bounds, Labels, fillDot, multiplesIn, roundStep, tracePath } from "./canvas.js";
import { cornersOf } from "./pictures.js";
import { Probe } from "./probe.js";
import { leafOf, numberText } from "./text.js";

/** @typedef {import("./canvas.js").Point} Point */
/** @typedef {import("./canvas.js").Surface} Surface */
/** @typedef {import("./pictures.js").Pictures} Pictures */
/** @typedef {import("./session.js").Session} Session */
/** @typedef {import("./stage.js").Look} Look */
/** @typedef {import("../../../runtime/wasm/anim.mjs").Character} Character */
/** @typedef {{x: number, y: number, zoom: number}} Camera The point in the middle, and the pixels for one unit. */

/** Bounds the work of fitting the view: poses times parts. */
const MOST_PLACEMENTS = 6000;
const MOST_PATHS = 3;
const MOST_JOINT_NAMES = 200;
const MOST_FITTED_ZOOM = 10;
const FIT_MARGIN = 28;

export class RigScene {
  #pictureBounds = new Bounds();
  #jointBounds = new Bounds();
  /** @type {Set<number>} */
  #images = new Set();
  /** @type {Point[][]} */
  #paths = [];
  #session;
  #pictures;

  /**
   * Looks through the session's clips, for a view that holds all of their motion.
   * @param {Session} session @param {Character} character @param {Pictures} pictures
   */
  constructor(session, character, pictures) {
    this.#session = session;
    this.#pictures = pictures;
    const points = session.clips.flatMap((clip) => clip.points().map((point) => point.clip));
    const clips = [...new Set([...session.clips, ...points])];
    const count = Math.ceil(Math.min(MOST_PLACEMENTS / character.parts.length / clips.length, 60));
    for (const clip of clips) {
      const probe = new Probe(session, clip),
        posed = /** @type {Character} */ (probe.actor.character);
      /** @type {Point[][]} */
      const paths = posed.parts.map(() => []);
      probe.sweep(count, () => this.#measure(posed).forEach((joint, part) => paths[part].push(joint)));
      if (clip === session.clip) this.#paths = longestOf(paths);
      probe.free();
    }
    if (clips.length === 0) this.#measure(character);
    this.hasPictures = this.#images.size > 0 || Boolean(session.rig?.hasPictures);
  }

  /** @returns {string} */
  notice() {
    if (!this.hasPictures) return "This rig has no pictures, so its joints are shown.";
    const missing = this.#pictures.missingAmong(this.#images);
    return missing.length === 0 ? "" : `Blank shapes stand for the images that cannot be read: ${missing.join(", ")}`;
  }

  /** @param {Surface} surface @returns {Camera} */
  fit({ width, height }) {
    const bounds = this.#pictureBounds.isEmpty ? this.#jointBounds : this.#pictureBounds,
      [x, y] = bounds.centre;
    const margin = FIT_MARGIN * (this.hasPictures ? 2 : 3);
    const zoom = Math.min(Math.max(width - margin, 1) / bounds.width, Math.max(height - margin, 1) / bounds.height);
    const held = Math.min(zoom, MOST_FITTED_ZOOM);
    // Pixel art looks even only at a whole zoom.
    return { x: this.#session.flipped ? -x : x, y, zoom: held >= 2 && this.hasPictures ? Math.floor(held) : held };
  }

  /** @param {Surface} surface @param {Camera} camera @param {Look} look */
  draw(surface, { x, y, zoom }, look) {
    const { pen, width, height } = surface,
      { travel, flipped, actor } = this.#session,
      facing = flipped ? -1 : 1;
    const character = /** @type {Character} */ (actor.character);
    const left = Math.round(width / 2 - x * zoom),
      top = Math.round(height / 2 - y * zoom);
    /** @param {Point} point @returns {Point} */
    const onScreen = (point) => [left + point[0] * zoom, top + point[1] * zoom];

    // The character stays in view, and the ground moves under it.
    drawGrid(surface, onScreen([-travel[0] * facing, -travel[1]]), zoom, look);
    pen.save();
    pen.transform(zoom, 0, 0, zoom, left, top);
    for (const quad of character.quads()) this.#pictures.draw(pen, quad);
    pen.restore();
    if (look.paths)
      drawPaths(
        pen,
        this.#paths.map((path) => path.map(([across, down]) => onScreen([across * facing, down]))),
      );
    if (look.bones || !this.hasPictures) {
      drawBones(
        surface,
        character,
        character.world().map((world) => onScreen([world[4], world[5]])),
        look,
      );
    }
  }

  /** @param {Character} character @returns {Point[]} its joints */
  #measure(character) {
    for (const quad of character.quads()) {
      this.#images.add(quad.image);
      if (quad.color[3] > 0) for (const corner of cornersOf(quad)) this.#pictureBounds.add(...corner);
    }
    const joints = character.world().map((world) => /** @type {Point} */ ([world[4], world[5]]));
    for (const joint of joints) this.#jointBounds.add(...joint);
    return joints;
  }
}

/** @param {Point[][]} paths @returns {Point[][]} */
function longestOf(paths) {
  const measured = paths
    .map((path) => new Bounds(path))
    .map(({ width, height }, index) => ({ path: paths[index], reach: Math.hypot(width, height) }));
  return measured
    .sort((a, b) => b.reach - a.reach)
    .slice(0, MOST_PATHS)
    .map(({ path }) => path);
}

/** @param {CanvasRenderingContext2D} pen @param {Point[][]} paths */
export function drawPaths(pen, paths) {
  pen.save();
  Object.assign(pen, { strokeStyle: "#6ea8ff", lineWidth: 1.25 });
  pen.setLineDash([3, 4]);
  for (const path of paths) {
    tracePath(pen, path);
    pen.stroke();
  }
  pen.restore();
}

/** @param {Surface} surface @param {Point} origin @param {number} zoom @param {Look} look */
function drawGrid({ pen, width, height }, [originX, originY], zoom, { ink }) {
  const step = roundStep(40 / zoom);
  for (const x of multiplesIn(-originX, width - originX, step * zoom)) {
    pen.fillStyle = ink + (x === 0 ? "38" : "10");
    pen.fillRect(Math.round(originX + x), 0, 1, height);
  }
  for (const y of multiplesIn(-originY, height - originY, step * zoom)) {
    pen.fillStyle = ink + (y === 0 ? "38" : "10");
    pen.fillRect(0, Math.round(originY + y), width, 1);
  }
  const caption = `grid ${numberText(step)}`;
  pen.fillStyle = `${ink}90`;
  pen.fillText(caption, width - 10 - pen.measureText(caption).width, height - 14);
}

/** @param {Surface} surface @param {Character} character @param {Point[]} joints On the screen. @param {Look} look */
function drawBones(surface, { parts }, joints, { ink, paper }) {
  const { pen } = surface;
  pen.save();
  for (const [color, lineWidth] of /** @type {[string, number][]} */ ([
    [`${paper}c0`, 4],
    ["#f2a93b", 1.5],
  ])) {
    Object.assign(pen, { strokeStyle: color, fillStyle: color, lineWidth });
    parts.forEach(({ parent }, index) => {
      tracePath(pen, [joints[parent], joints[index]]);
      pen.stroke();
      fillDot(pen, joints[index], 2 + lineWidth * 0.7);
    });
  }
  const labels = new Labels(surface, `${paper}e0`);
  pen.fillStyle = ink;
  parts
    .slice(0, MOST_JOINT_NAMES)
    .forEach(({ name }, index) => labels.add(index === 0 ? "root" : leafOf(name), joints[index]));
  pen.restore();
}
