// The keyboard, and the list of its keys.
import { clamp } from "./canvas.js";
import { addElement, byId, inputById } from "./dom.js";
import { SPEEDS } from "./transport.js";

/** @typedef {import("./main.js").Parts} Parts */
/** @typedef {{keys: string[], names?: string[], help: string, act: (which: number, shift: boolean) => void}} Shortcut */

const FRAME_MS = 1000 / 60;

/** @param {Parts} parts @returns {Shortcut[]} `which` is the place in `keys` of the one that was pressed. */
function shortcutsFor({ session, list, timeline, stage }) {
  const sign = (/** @type {number} */ which) => (which === 0 ? -1 : 1);
  const paused = (/** @type {() => void} */ move) => {
    session.setTransport({ playing: false });
    move();
  };
  return [
    {
      keys: [" "],
      names: ["Space"],
      help: "Play or pause",
      act: () => session.setTransport({ playing: !session.playing }),
    },
    {
      keys: ["ArrowUp", "ArrowDown"],
      names: ["↑", "↓"],
      help: "The previous or next clip",
      act: (which) => list.step(sign(which)),
    },
    {
      keys: ["ArrowLeft", "ArrowRight"],
      names: ["←", "→"],
      help: "Step by 1/60 s, or with Shift by ten of them",
      act: (which, shift) => paused(() => session.step(sign(which) * FRAME_MS * (shift ? 10 : 1))),
    },
    {
      keys: [",", "."],
      help: "The previous or next key or event",
      act: (which) => paused(() => session.jump(timeline.nextMoment(sign(which)))),
    },
    {
      keys: ["Home", "End"],
      help: "The start or the end",
      act: (which) => paused(() => session.jump(which * session.duration)),
    },
    { keys: ["t"], names: ["T"], help: "Type a time", act: () => inputById("time").focus() },
    {
      keys: ["[", "]"],
      help: "Slower or faster",
      act: (which) =>
        session.setTransport({
          speed: SPEEDS[clamp(SPEEDS.indexOf(session.speed) + sign(which), 0, SPEEDS.length - 1)],
        }),
    },
    {
      keys: ["-", "+", "="],
      names: ["-", "+"],
      help: "Zoom the timeline",
      act: (which) => timeline.zoomBy(2 ** sign(which)),
    },
    { keys: ["PageUp", "PageDown"], help: "Pan the timeline", act: (which) => timeline.pan(sign(which) / 2) },
    {
      keys: ["0"],
      help: "Fit the stage and the timeline",
      act: () => {
        stage.fit();
        timeline.setView(1, 0);
      },
    },
    {
      keys: ["b", "f", "p"],
      names: ["B", "F", "P"],
      help: "Bones, flip, paths",
      act: (which) => byId(["bones", "flip", "paths"][which]).click(),
    },
    {
      keys: ["l"],
      names: ["L"],
      help: "Add a layer, and choose its clip",
      act: () => {
        byId("add-layer").click();
        byId("layers").lastElementChild?.querySelector("select")?.focus();
      },
    },
    { keys: ["/"], help: "Search. Enter shows the best match.", act: () => inputById("search").select() },
    { keys: ["Escape"], names: ["Esc"], help: "Leave a field or a menu", act: () => {} },
    { keys: ["?"], help: "This list", act: () => byId("show-keys").click() },
  ];
}

/**
 * Whether the focused control needs this key for itself. One that was reached with the pointer needs none, unless it
 * takes text, so the shortcuts work straight after a click.
 * @param {EventTarget | null} control @param {string} key @param {boolean} wasPointedAt @returns {boolean}
 */
function keepsKey(control, key, wasPointedAt) {
  if (key === "Escape" || !(control instanceof HTMLElement) || control.closest("dialog")) return false;
  if (control.id === "search") return key !== "ArrowUp" && key !== "ArrowDown";
  if (control.id === "time") return true;
  if (wasPointedAt) return false;
  if (control.matches("select")) return key !== " ";
  if (control.matches("[type=range]")) return /^(Arrow|Page|Home|End)/.test(key);
  return key === " " && control.matches("button, summary, [type=checkbox]");
}

/** @param {Parts} parts */
export function connectKeys(parts) {
  const shortcuts = shortcutsFor(parts),
    dialog = /** @type {HTMLDialogElement} */ (byId("keys"));
  for (const { keys, names = keys, help } of shortcuts) {
    const term = addElement(byId("key-list"), "dt");
    for (const name of names) addElement(term, "kbd", "", name);
    addElement(byId("key-list"), "dd", "", help);
  }
  byId("show-keys").addEventListener("click", () => dialog.showModal());

  let wasPointedAt = false;
  addEventListener(
    "pointerdown",
    () => {
      wasPointedAt = true;
    },
    { capture: true },
  );
  addEventListener("keydown", (event) => {
    const { target, shiftKey } = event,
      key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
    if (key === "Tab") wasPointedAt = false;
    // Some keyboards type brackets with AltGr, which Windows reports as Ctrl and Alt.
    const isChord = (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState("AltGraph");
    const shortcut = shortcuts.find(({ keys }) => keys.includes(key));
    if (!shortcut || isChord || dialog.open || keepsKey(target, key, wasPointedAt)) return;
    event.preventDefault();
    if (target instanceof HTMLElement && (key === "Escape" || (wasPointedAt && target.id !== "search"))) target.blur();
    wasPointedAt = false;
    shortcut.act(shortcut.keys.indexOf(key), shiftKey);
  });
}
