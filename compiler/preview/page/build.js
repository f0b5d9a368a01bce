// What animc has put in the page: the runtime, the blob, the image files, and an outline of what the blob does not keep.
// outline.cpp writes the outline.
import { loadRuntime } from "../../../runtime/wasm/anim.mjs";
import { byId } from "./dom.js";

/** @typedef {import("../../../runtime/wasm/anim.mjs").Bank} Bank */
/** @typedef {import("../../../runtime/wasm/anim.mjs").Clip} Clip */
/**
 * @typedef {object} Track
 * @property {string} target "." for the player's own node.
 * @property {string} type
 * @property {string} [name] Of a value, bool or enum track.
 * @property {boolean} [rig] If it is there, only a player with a rig reads the track, or only one without.
 * @property {boolean} [motion]
 * @property {number[]} keys Their times.
 */
/** @typedef {{name: string, file: number, targets: string[], hasPictures: boolean}} RigOutline */
/** @typedef {{severity: string, code: string, message: string, place: string, file: number, clips: number[]}} Fault */
/** @typedef {{clipFiles: number[], rigs: RigOutline[], faults: Fault[]}} Outline */

/** @param {string} base64 @returns {Uint8Array} */
export function decodeBase64(base64) {
  const text = atob(base64),
    bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; ++index) bytes[index] = text.charCodeAt(index);
  return bytes;
}

/** @param {string} name @returns {string} */
export const pageData = (name) => byId(`${name}-data`).textContent ?? "";

/** @param {string} clip @param {string} rig @returns {boolean} */
const isNamedAfter = (clip, rig) => clip === rig || clip.startsWith(`${rig}/`);

export class Build {
  /** One line for each clip, which is parsed only when the clip is shown. */
  #trackLines = pageData("tracks").split("\n");
  /** @type {Map<Clip, number>} */
  #indices;
  /** @type {Map<Clip, Track[]>} */
  #tracks = new Map();
  /** @type {Map<Clip, Fault[]>} */
  #faults = new Map();

  /** @returns {Promise<Build>} */
  static async load() {
    const runtime = await loadRuntime(decodeBase64(pageData("runtime")));
    return new Build(runtime.open(decodeBase64(pageData("blob"))));
  }

  /** @param {Bank} bank */
  constructor(bank) {
    /** @type {Outline} */
    this.outline = JSON.parse(pageData("outline"));
    this.bank = bank;
    this.rigs = this.outline.rigs;
    const inBlobOrder = bank.names("clips").map((name) => bank.clip(name));
    const { compare } = new Intl.Collator("en", { numeric: true });
    this.clips = [...inBlobOrder].sort((a, b) => compare(a.name, b.name));
    this.#indices = new Map(inBlobOrder.map((clip, index) => [clip, index]));
    for (const fault of this.outline.faults) {
      for (const clip of fault.clips.map((index) => inBlobOrder[index])) {
        this.#faults.set(clip, [...this.faultsOf(clip), fault]);
      }
    }
  }

  /** @param {Clip} clip @returns {Fault[]} */
  faultsOf(clip) {
    return this.#faults.get(clip) ?? [];
  }

  /** @param {Clip} clip @returns {number} the number of its source file */
  fileOf(clip) {
    return this.outline.clipFiles[this.#indexOf(clip)];
  }

  /** @param {Clip} clip @returns {Track[]} for a blend, those of all its points, once each and without keys */
  tracksOf(clip) {
    const known = this.#tracks.get(clip);
    if (known) return known;
    const ofPoints = clip
      .points()
      .flatMap((point) => this.tracksOf(point.clip))
      .map((track) => ({ ...track, keys: [] }));
    /** @type {Track[]} */
    const tracks =
      ofPoints.length === 0
        ? JSON.parse(this.#trackLines[this.#indexOf(clip)])
        : [...new Map(ofPoints.map((track) => [JSON.stringify(track), track])).values()];
    this.#tracks.set(clip, tracks);
    return tracks;
  }

  /** @param {RigOutline} rig @param {Clip} clip @returns {number} how many of the clip's named targets the rig has */
  #sharedTargets(rig, clip) {
    const targets = new Set(this.tracksOf(clip).map((track) => track.target));
    return rig.targets.filter((target) => target !== "." && targets.has(target)).length;
  }

  /** @param {Clip} clip @returns {boolean} */
  #hasOnlyOwnNode(clip) {
    return this.tracksOf(clip).every((track) => track.target === ".");
  }

  /**
   * Whether a rig that the user has chosen should stay when this clip is shown.
   * @param {RigOutline} rig @param {Clip} clip @returns {boolean}
   */
  suits(rig, clip) {
    const own = this.rigFor(clip);
    return own === rig || this.#sharedTargets(rig, clip) >= Math.max(own ? this.#sharedTargets(own, clip) : 0, 1);
  }

  /**
   * The rig that the clip is named after, or else the one that has most of its targets. A clip with no targets goes to
   * a rig of its own file that no clip is named after.
   * @param {Clip} clip @returns {RigOutline | undefined}
   */
  rigFor(clip) {
    const namesakes = this.rigs.filter((rig) => isNamedAfter(clip.name, rig.name));
    if (namesakes.length > 0) return namesakes.at(-1); // The rigs are in order of name, so the longest is the last.
    if (this.#hasOnlyOwnNode(clip)) {
      return this.rigs.find(
        ({ name, file }) => file === this.fileOf(clip) && !this.clips.some((other) => isNamedAfter(other.name, name)),
      );
    }
    const shares = this.rigs.map((rig) => this.#sharedTargets(rig, clip));
    return this.rigs[shares.indexOf(shares.reduce((most, count) => Math.max(most, count), 1))];
  }

  /** @param {Clip} clip @returns {number} */
  #indexOf(clip) {
    return /** @type {number} */ (this.#indices.get(clip));
  }
}
