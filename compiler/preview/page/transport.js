// The page's clock, and the controls that run it.
"use strict";

/** How long a `once` clip rests on its last pose before it is shown again. */
const REPLAY_PAUSE_MS = 500;

class Transport {
  /** @type {Clip | undefined} */
  clip;
  /** Ticks into the present round: a pass, or both ways of a ping-pong. */
  time = 0;
  restedMs = 0;
  playing = false;
  frameRequest = 0;

  /** @param {() => void} changed */
  constructor(changed) {
    this.changed = changed;
    byId("play").addEventListener("click", () => this.play(!this.playing));
    byId("scrub").addEventListener("input", () => this.seek(byId("scrub").valueAsNumber * this.duration));
    byId("time").addEventListener("focus", () => this.play(false));
    byId("time").addEventListener("input", () => this.seek((byId("time").valueAsNumber || 0) * TICKS_PER_MS, true));
  }

  get duration() {
    return this.clip?.duration ?? 1;
  }

  /** The position in the clip. */
  get tick() {
    return Math.round(this.time > this.duration ? 2 * this.duration - this.time : this.time);
  }

  /** @param {Clip} clip */
  start(clip) {
    this.clip = clip;
    this.time = this.restedMs = 0;
    byId("duration").textContent = `/ ${toMs(clip.duration).toLocaleString("en")} ms`;
    this.show();
  }

  /** @param {boolean} playing */
  play(playing) {
    this.playing = playing;
    byId("play").textContent = playing ? "Pause" : "Play";
    cancelAnimationFrame(this.frameRequest);
    /** @param {number} last @returns {FrameRequestCallback} */
    const frameAfter = (last) => (now) => {
      this.frameRequest = requestAnimationFrame(frameAfter(now));
      this.advance(Math.max(now - last, 0));
    };
    if (playing) this.frameRequest = requestAnimationFrame(frameAfter(performance.now()));
    else byId("time").value = toMs(this.tick);
  }

  /** Pauses at a position. @param {number} tick @param {boolean} [isTyped] Leaves the time field as it is. */
  seek(tick, isTyped = false) {
    if (this.playing) this.play(false);
    this.time = clamp(Math.round(tick), 0, this.duration);
    this.restedMs = 0;
    this.show(isTyped);
  }

  /** @param {number} ms of real time */
  advance(ms) {
    if (!this.clip) return;
    const time = this.time + ms * TICKS_PER_MS * this.clip.speed * Number(byId("speed").value);
    if (this.clip.loop !== "once") {
      this.time = time % (this.clip.loop === "loop" ? this.duration : 2 * this.duration);
    } else {
      this.restedMs = this.time < this.duration ? 0 : this.restedMs + ms;
      this.time = this.restedMs > REPLAY_PAUSE_MS ? 0 : Math.min(time, this.duration);
    }
    this.show();
  }

  /** @param {boolean} [isTyped] */
  show(isTyped = false) {
    if (!isTyped) byId("time").value = this.playing ? Math.floor(toMs(this.tick)) : toMs(this.tick);
    byId("scrub").value = this.tick / this.duration;
    this.changed();
  }
}
