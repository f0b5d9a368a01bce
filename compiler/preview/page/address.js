// Keeps what is shown in the page's address, so that a reload or a link comes back to it.
import { MOST_LAYERS } from "./actor.js";
import { byId, inputById } from "./dom.js";
import { FADES } from "./panel.js";
import { SPEEDS } from "./transport.js";

/** @typedef {import("./main.js").Parts} Parts */

const SWITCHES = ["bones", "flip", "paths", "light"];
/** Browsers refuse to change the address more often than about this, in ms. */
const ADDRESS_INTERVAL = 100;

/** @param {string} text Empty for none. */
export function showProblem(text) {
  Object.assign(byId("problem"), { textContent: text, hidden: text === "" });
}

export class Address {
  #parts;
  #timer = 0;
  /** What a link asked for and this build lacks. It stays in the address until the user chooses another clip. */
  #unknownClip = "";

  /** @param {Parts} parts */
  constructor(parts) {
    this.#parts = parts;
    parts.session.onChange((change) => {
      if (change !== "clip") return;
      this.#unknownClip = "";
      showProblem("");
    });
    addEventListener("hashchange", () => this.read());
    // The address can lag, and it has no time while the clip plays, so a reload gets the last moment by another way.
    addEventListener("pagehide", () => {
      const fields = this.#fields();
      if (parts.session.playing) fields.set("from", String(parts.session.slotTime));
      remember(String(fields));
    });
  }

  /** Writes the address soon. */
  update() {
    if (this.#timer !== 0) return;
    this.#timer = setTimeout(() => {
      this.#timer = 0;
      history.replaceState(null, "", `#${String(this.#fields()).replaceAll("%2F", "/")}`);
    }, ADDRESS_INTERVAL);
  }

  read() {
    const { session, list, timeline } = this.#parts,
      { build } = session;
    const fields = new URLSearchParams(recall() || location.hash.slice(1));
    /** @param {string} name @param {number} fallback @returns {number} */
    const number = (name, fallback) =>
      fields.get(name) && Number.isFinite(Number(fields.get(name))) ? Number(fields.get(name)) : fallback;
    const clipNamed = (/** @type {unknown} */ name) => build.clips.find((clip) => clip.name === name);

    for (const id of SWITCHES) inputById(id).checked = fields.has(id);
    session.playing = !fields.has("t");
    session.speed = SPEEDS.find((speed) => speed === number("speed", 1)) ?? 1;
    session.fade = FADES.find((fade) => fade === number("fade", NaN)) ?? session.fade;
    session.flipped = fields.has("flip");
    session.parameters = new Map(build.bank.names("parameters").map((name) => [name, number(`set.${name}`, 0)]));
    session.chosenRig = fields.has("boxes") ? "boxes" : build.rigs.find(({ name }) => name === fields.get("rig"));
    session.clip = undefined;
    session.layers = fields
      .getAll("layer")
      .flatMap((name, index) => {
        const clip = clipNamed(name),
          strength = Number(fields.getAll("strength")[index] ?? 1);
        const mask = build.bank.names("masks").find((known) => known === fields.getAll("mask")[index]);
        return clip ? [{ clip, mask, strength: Number.isFinite(strength) ? strength : 1 }] : [];
      })
      .slice(0, MOST_LAYERS)
      .map((layer, index) => ({ ...layer, name: `layer ${index + 1}` }));

    const wanted = fields.get("clip") ?? "",
      clip = clipNamed(wanted);
    list.search(fields.get("search") ?? "");
    session.show(clip ?? build.clips.find(({ name }) => !/(^|\/)RESET$/.test(name)) ?? build.clips[0]);
    session.jump(number("t", number("from", 0)));
    timeline.setView(number("zoom", 1), number("start", 0));
    if (wanted !== "" && !clip) {
      this.#unknownClip = wanted;
      showProblem(`This build has no clip named “${wanted}”.`);
    } else if (fields.has("rig") && !session.chosenRig) {
      showProblem(`This build has no rig named “${fields.get("rig")}”.`);
    }
  }

  /** @returns {URLSearchParams} */
  #fields() {
    const { session, timeline } = this.#parts,
      { clip, chosenRig } = session,
      fields = new URLSearchParams();
    /** @param {string} name @param {string | number} value @param {unknown} isWanted */
    const add = (name, value, isWanted = true) => isWanted && fields.append(name, String(value));
    add("clip", this.#unknownClip || (clip?.name ?? ""), clip);
    add("t", session.slotTime, !session.playing);
    add("speed", session.speed, session.speed !== 1);
    add("fade", session.fade, session.fade !== 200);
    add("zoom", timeline.zoom, timeline.zoom !== 1);
    add("start", timeline.start, timeline.start !== 0);
    add("search", inputById("search").value, inputById("search").value);
    if (chosenRig) add(chosenRig === "boxes" ? "boxes" : "rig", chosenRig === "boxes" ? 1 : chosenRig.name);
    for (const id of SWITCHES) add(id, 1, inputById(id).checked);
    for (const [name, number] of session.parameters) add(`set.${name}`, number, number !== 0);
    for (const layer of session.layers) {
      add("layer", layer.clip.name);
      add("mask", layer.mask ?? "");
      add("strength", layer.strength);
    }
    return fields;
  }
}

/** @param {string} text */
function remember(text) {
  try {
    sessionStorage.setItem(location.pathname, text);
  } catch {
    // Where storage is forbidden, a reload has only the address.
  }
}

/** @returns {string} what `remember` was given before this page was reloaded, once */
function recall() {
  try {
    const text = sessionStorage.getItem(location.pathname) ?? "";
    const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
    sessionStorage.removeItem(location.pathname);
    return visit?.type === "reload" ? text : "";
  } catch {
    return "";
  }
}
