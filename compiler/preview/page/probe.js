// Players that stand aside from the one on the stage, and are asked what one clip gives at other times.
import { Actor } from "./actor.js";

/** @typedef {import("./build.js").Clip} Clip */
/** @typedef {import("./build.js").Track} Track */
/** @typedef {import("./session.js").Session} Session */
/** @typedef {import("../../../runtime/wasm/anim.mjs").Cue} Cue */
/** @typedef {import("../../../runtime/wasm/anim.mjs").Value} Value */

export class Probe {
  /** @type {Actor | undefined} */
  #bare;
  #session;
  #clip;

  /** @param {Session} session @param {Clip} clip */
  constructor(session, clip) {
    this.#session = session;
    this.#clip = clip;
    this.actor = new Actor(session.build, session.rig, [clip]);
  }

  free() {
    this.actor.player.free();
    this.#bare?.player.free();
  }

  /** @param {Track} track @returns {boolean} whether a player like the session's reads it */
  isPlayed(track) {
    const { character } = this.actor;
    if (track.rig === undefined) return true;
    return character ? track.rig && character.has(track.target) : !track.rig;
  }

  /**
   * Poses `actor` at evenly spread times, and at as many keys, where curves tend to peak.
   * @param {number} count @param {(isEven: boolean) => void} look
   */
  sweep(count, look) {
    const duration = this.#start(this.actor);
    const keys = [...new Set(this.#session.build.tracksOf(this.#clip).flatMap((track) => track.keys.slice(0, count)))];
    const even = new Set(Array.from({ length: count + 1 }, (_, index) => (duration * index) / count));
    for (const time of [...new Set([...even, ...keys.slice(0, count)])].sort((a, b) => a - b)) {
      this.actor.player.seek(time);
      look(even.has(time));
    }
  }

  /** @param {Track} track @param {number[]} times In rising order. @returns {(Value[] | undefined)[]} */
  sample(track, times) {
    const actor = this.actor.player.has(track.target)
      ? this.actor
      : (this.#bare ??= new Actor(this.#session.build, undefined, [this.#clip]));
    if (track.motion) return times.map((time) => this.#moved(actor, track, time));
    actor.resetNodes([track.target]);
    this.#start(actor);
    return times.map((time) => {
      actor.player.seek(time);
      return actor.read(track);
    });
  }

  /** @returns {{events: Cue[], windows: Cue[]}} for a blend, those of the point that the runtime takes them from */
  cues() {
    const { player } = this.actor,
      points = this.#clip.points().map((point) => point.clip);
    let source = this.#clip,
      scale = 1;
    if (points.length > 0) {
      const stop = player.on(({ kind, clip }) => {
        if (kind !== "finished" && source === this.#clip && points.includes(clip)) source = clip;
      });
      const duration = this.#start(this.actor);
      player.advance(duration);
      stop();
      scale = duration / source.duration;
    }
    const scaled = (/** @type {Cue} */ cue) => ({ ...cue, from: cue.from * scale, to: cue.to * scale });
    return { events: source.events().map(scaled), windows: source.windows().map(scaled) };
  }

  /** @param {Actor} actor @param {Track} track @param {number} time @returns {number[]} the motion since the start */
  #moved(actor, track, time) {
    this.#start(actor);
    if (time > 0) actor.player.advance(time);
    const [x, y] = time > 0 ? actor.player.motion() : [0, 0];
    return track.type === "position" ? [x, y] : [track.type === "x" ? x : y];
  }

  /** @param {Actor} actor @returns {number} the duration */
  #start(actor) {
    this.#session.applyParameters(actor, [this.#clip]);
    actor.player.play(this.#clip, { restart: true, loop: "once", speed: 1, hold: true });
    return actor.player.state().duration;
  }
}
