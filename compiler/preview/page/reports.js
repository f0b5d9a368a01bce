// What the runtime has last reported, and the windows that the player is inside, over the stage.
import { addElement, byId } from "./dom.js";
import { timeText } from "./text.js";

/** @typedef {import("./session.js").Session} Session */

export class Reports {
  /** @type {Session["reports"] | undefined} */
  #shown;
  #inside = "[]";

  /** @param {Session} session */
  draw({ reports, player, clip: shownClip }) {
    const inside = player.inside().sort();
    if (JSON.stringify(inside) !== this.#inside) {
      this.#inside = JSON.stringify(inside);
      byId("inside").replaceChildren();
      for (const name of inside) addElement(byId("inside"), "li", "", name);
    }
    if (reports === this.#shown) return;
    this.#shown = reports;
    byId("reports").replaceChildren();
    for (const { kind, name, at, hook, data, clip, layer } of reports) {
      const item = addElement(byId("reports"), "li", kind);
      addElement(item, "b", "", name);
      addElement(item, "span", "when", kind === "event" ? `${timeText(at)} ms` : kind);
      if (layer !== "" || clip !== shownClip) addElement(item, "span", "source", layer || clip.name);
      if (hook !== "") addElement(item, "span", "hook", `calls ${hook}`);
      if (data !== undefined) addElement(item, "code", "", JSON.stringify(data));
    }
  }
}
