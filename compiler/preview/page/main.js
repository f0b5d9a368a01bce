// Joins the list, the stage, the timeline and the keyboard.
"use strict";

const STEP_TICKS = (1000 / 60) * TICKS_PER_MS;

const clips = readClips(byId("clip-data").textContent);
/** @type {{clip: OpenClip, stage: Stage}} */
let shown;
const transport = new Transport(draw);
const timeline = new Timeline((tick) => transport.seek(tick));
const clipList = new ClipList(clips, showClip);

/** @param {OpenClip} clip @returns {string} what the page leaves out, or nothing */
function reductionText(clip) {
  const tracks = clip.tracks.filter(({ data }) => data.reduced).length;
  const events = countOf(clip.events.length, "event");
  const cuts = [
    tracks > 0 && `coarser samples for ${countOf(tracks, "track")} (≈)`,
    clip.events.length < clip.eventCount && `${events} of ${clip.eventCount.toLocaleString("en")}`,
  ].filter(Boolean);
  return cuts.length > 0 ? `Detail is reduced to keep the page small: ${cuts.join(", ")}.` : "";
}

/** @param {Clip} chosen */
function showClip(chosen) {
  const clip = openClip(chosen);
  const rest = restClipOf(clips, chosen);
  shown = { clip, stage: new Stage(clip, rest ? openClip(rest).tracks : []) };
  document.title = `${clip.name} · animc preview`;
  byId("clip-name").textContent = clip.name;
  byId("clip-facts").textContent = [
    clip.loop,
    clip.speed !== 1 && `speed ${clip.speed}`,
    countOf(clip.tracks.length, "track"),
    clip.eventCount > 0 && countOf(clip.eventCount, "event"),
    clip.next && `next ${clip.next}`,
    rest && `over ${rest.name}`,
  ].filter(Boolean).join("  ·  ");
  byId("notice").textContent = reductionText(clip);
  byId("notice").hidden = byId("notice").textContent === "";
  history.replaceState(null, "", `#${new URLSearchParams({ clip: clip.name })}`);
  timeline.show(clip);
  transport.start(clip);
}

/** Shows the events at the last moment that has any. @param {OpenClip} clip @param {number} tick */
function showLastEvents({ events, eventTicks }, tick) {
  const last = indexAt(eventTicks, tick);
  const box = byId("last-event");
  box.hidden = last < 0;
  if (last < 0) return;
  const first = Math.max(indexAt(eventTicks, eventTicks[last] - 1) + 1, last - 19);
  box.replaceChildren();
  for (const { name, hook, data } of events.slice(first, last + 1)) {
    const line = addElement(box, "div");
    addElement(line, "b", "", name);
    addElement(line, "code", "", [hook && `calls ${hook}`, data].filter(Boolean).join(" "));
  }
}

function draw() {
  shown.stage.draw(freshSurface(byId("stage")), transport.tick, byId("paths").checked);
  showLastEvents(shown.clip, transport.tick);
  timeline.moveTo(transport.tick);
}

/** Follows an address such as `#clip=hero/run&t=120`. */
function followAddress() {
  const address = new URLSearchParams(location.hash.slice(1));
  const named = clips.find(({ name }) => name === address.get("clip"));
  clipList.select(named ?? clipList.selected ?? clipList.clips[0]);
  if (address.has("t")) transport.seek((Number(address.get("t")) || 0) * TICKS_PER_MS);
}

/** @type {Record<string, (event: KeyboardEvent) => void>} */
const SHORTCUTS = {
  " ": () => transport.play(!transport.playing),
  ArrowUp: () => clipList.step(-1),
  ArrowDown: () => clipList.step(1),
  ArrowLeft: (event) => transport.seek(transport.tick - STEP_TICKS * (event.shiftKey ? 10 : 1)),
  ArrowRight: (event) => transport.seek(transport.tick + STEP_TICKS * (event.shiftKey ? 10 : 1)),
  Home: () => transport.seek(0),
  End: () => transport.seek(transport.duration),
  ",": () => transport.seek(neighbouringMark(shown.clip, transport.tick, -1)),
  ".": () => transport.seek(neighbouringMark(shown.clip, transport.tick, 1)),
  "+": () => timeline.zoom(2),
  "=": () => timeline.zoom(2),
  "-": () => timeline.zoom(1 / 2),
  "/": () => byId("search").select(),
};

/** Whether the focused control has its own use for a key. @param {KeyboardEvent} event @returns {boolean} */
function belongsToControl({ target, key }) {
  if (target === byId("search")) return key !== "ArrowUp" && key !== "ArrowDown";
  if (target === byId("time")) return key !== " ";
  if (target === byId("speed")) return key.length > 1 || key === " ";
  return target === byId("paths") && key === " ";
}

document.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.target === byId("search") && event.key === "Enter") {
    clipList.step(0);
    byId("clip-list").focus();
  } else if (event.key in SHORTCUTS && !belongsToControl(event)) {
    event.preventDefault();
    SHORTCUTS[event.key](event);
  }
});
byId("paths").addEventListener("change", draw);
window.addEventListener("hashchange", followAddress);
transport.play(!matchMedia("(prefers-reduced-motion: reduce)").matches);
followAddress();
new ResizeObserver(draw).observe(byId("stage"));
