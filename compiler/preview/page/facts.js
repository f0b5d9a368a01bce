// What the page says about the clip that is shown: its name and settings, and the compiler's warnings and notes.
import { addElement, byId } from "./dom.js";
import { countOf, numberText } from "./text.js";

/** @typedef {import("./build.js").Fault} Fault */
/** @typedef {import("./session.js").Session} Session */

/** @param {HTMLElement} parent @param {Fault[]} faults */
function addFaults(parent, faults) {
  for (const { severity, message, place, code } of faults) {
    const item = addElement(parent, "p", "fault");
    addElement(item, "b", severity, `${severity}: `);
    item.append(message);
    addElement(item, "small", "", `${place} [${code}]`);
  }
}

/** @param {Session} session @returns {Fault[]} the clip's own, and those about its file or its rig's as a whole */
function showFaults({ build, clip, rig }) {
  const files = [clip && build.fileOf(clip), rig?.file],
    ofNoClip = build.outline.faults.filter(({ clips }) => clips.length === 0);
  const near = [...(clip ? build.faultsOf(clip) : []), ...ofNoClip.filter(({ file }) => files.includes(file))];
  const far = ofNoClip.filter(({ file }) => !files.includes(file));
  byId("faults").hidden = near.length + far.length === 0;
  byId("fault-list").replaceChildren();
  addFaults(byId("fault-list"), near);
  if (far.length > 0) {
    const details = addElement(byId("fault-list"), "details");
    addElement(details, "summary", "", `${far.length} about other files`);
    details.addEventListener("toggle", () => addFaults(details, far), { once: true });
  }
  return near;
}

/** @param {Session} session @returns {string[]} */
function factsOf({ clip, rig }) {
  if (!clip) return rig ? ["at rest"] : [];
  const points = clip.points().length,
    speed = `speed ${numberText(clip.speed)}`;
  return [
    clip.loop,
    points > 0 ? `blend of ${countOf(points, "clip")}` : "",
    clip.speed === 1 ? "" : clip.speed === 0 ? `${speed}, shown at 1` : speed,
    clip.next === "" ? "" : `next ${clip.next}`,
  ].filter(Boolean);
}

/** @param {Session} session */
export function showFacts(session) {
  const name = session.clip?.name ?? session.rig?.name ?? "No clips",
    faults = showFaults(session);
  document.title = `${name} · animc preview`;
  byId("clip-name").textContent = name;
  byId("clip-facts").textContent = factsOf(session).join(" · ");
  for (const severity of ["warning", "note"]) {
    const count = faults.filter((fault) => fault.severity === severity).length;
    if (count === 0) continue;
    byId("clip-facts").append(" · ");
    const link = addElement(byId("clip-facts"), "a", severity, countOf(count, severity));
    link.href = "#faults";
    link.addEventListener("click", (event) => {
      event.preventDefault();
      byId("faults").scrollIntoView();
    });
  }
}
