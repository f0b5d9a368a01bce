// The play button, the time field, the position slider and the speed menu.
import { clamp } from "./canvas.js";
import { addElement, byId, inputById, setText } from "./dom.js";
import { timeText } from "./text.js";

/** @typedef {import("./session.js").Session} Session */

export const SPEEDS = [0.1, 0.25, 0.5, 1, 2, 4];

export class Transport {
  #time = inputById("time");
  #scrub = inputById("scrub");
  #speed = /** @type {HTMLSelectElement} */ (byId("speed"));
  /** Whether the time field holds something that the user has typed and not yet entered. */
  #isTyping = false;
  #session;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    byId("play").addEventListener("click", () => session.setTransport({ playing: !session.playing }));
    for (const speed of SPEEDS) addElement(this.#speed, "option", "", `${speed}×`).value = String(speed);
    this.#speed.addEventListener("change", () => {
      session.setTransport({ speed: Number(this.#speed.value) });
      this.#speed.blur();
    });
    this.#scrub.addEventListener("input", () => this.#goTo(this.#scrub.valueAsNumber * session.duration));
    this.#time.addEventListener("focus", () => this.#time.select());
    this.#time.addEventListener("input", () => {
      this.#isTyping = true;
    });
    this.#time.addEventListener("blur", () => this.#takeTypedTime());
    this.#time.addEventListener("keydown", (event) => {
      if (event.key === "Escape") this.#isTyping = false;
      if (event.key === "Enter" || event.key === "Escape") this.#time.blur();
    });
  }

  draw() {
    const { playing, time, duration, speed, isReturning } = this.#session;
    setText(byId("play"), playing ? "Pause" : "Play");
    setText(byId("duration"), `/ ${timeText(duration)} ms${isReturning ? " ←" : ""}`);
    if (document.activeElement !== this.#time) this.#time.value = timeText(playing ? Math.round(time) : time);
    this.#scrub.valueAsNumber = time / duration || 0;
    if (this.#speed.value !== String(speed)) this.#speed.value = String(speed);
  }

  /** @param {number} time */
  #goTo(time) {
    this.#session.setTransport({ playing: false });
    this.#session.jump(clamp(time, 0, this.#session.duration));
  }

  /** Whatever was typed, the field then shows the time that the clip is really at. */
  #takeTypedTime() {
    const text = this.#time.value.trim().replace(/\s*ms$/, ""),
      time = text === "" ? NaN : Number(text);
    if (this.#isTyping && !Number.isNaN(time)) this.#goTo(time);
    this.#isTyping = false;
    this.#time.value = timeText(this.#session.time);
  }
}
