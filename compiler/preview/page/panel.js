// The controls beside the stage: the rig, the length of a crossfade, and the layers.
import { MOST_LAYERS } from "./actor.js";
import { addElement, addMenu, addSlider, byId, inputById } from "./dom.js";

/** @typedef {import("./build.js").Clip} Clip */
/** @typedef {import("./session.js").LayerChoice} LayerChoice */
/** @typedef {import("./session.js").Session} Session */

export const FADES = [0, 100, 200, 400, 1000];

/** @param {Session} session */
function showMenus(session) {
  const { build, clip } = session,
    own = clip ? build.rigFor(clip) : build.rigs[0];
  /** @type {[Session["chosenRig"], string][]} */
  const rigs = [[undefined, own?.name ?? "none"]];
  for (const rig of build.rigs) if (rig !== own) rigs.push([rig, rig.name]);
  if (own) rigs.push(["boxes", "none (boxes)"]);
  byId("rig-choice").replaceChildren();
  addMenu(byId("rig-choice"), "Rig", rigs, session.chosenRig, (choice) => session.chooseRig(choice));

  /** @type {[number, string][]} */
  const fades = FADES.map((fade) => [fade, fade === 0 ? "off" : `${fade} ms`]);
  byId("fade-choice").replaceChildren();
  addMenu(byId("fade-choice"), "Crossfade", fades, session.fade, (fade) => session.setTransport({ fade }));
}

/** @param {Session} session @param {LayerChoice} layer */
function addLayerControls(session, layer) {
  const { build } = session,
    box = addElement(byId("layers"), "div", "layer");
  const remove = addElement(addElement(box, "p", "", layer.name), "button", "", "Remove");
  remove.addEventListener("click", () => {
    session.removeLayer(layer);
    byId("add-layer").focus({ preventScroll: true });
  });
  /** @type {[Clip, string][]} */
  const clips = build.clips.map((clip) => [clip, clip.name]);
  addMenu(box, "Clip", clips, layer.clip, (clip) => session.changeLayer(layer, { clip }));
  /** @type {[string | undefined, string][]} */
  const masks = build.bank.names("masks").map((mask) => [mask, mask]);
  addMenu(box, "Mask", [[undefined, "none"], ...masks], layer.mask, (mask) => session.changeLayer(layer, { mask }));
  addSlider(box, "Strength", 0, 1, (strength) => session.changeLayer(layer, { strength }))(layer.strength);
}

/** @param {Session} session */
export function connectPanel(session) {
  const addLayer = /** @type {HTMLButtonElement} */ (byId("add-layer"));
  addLayer.addEventListener("click", () => session.clip && session.addLayer(session.clip));
  inputById("flip").addEventListener("change", () => session.flip(inputById("flip").checked));
  /** @type {Clip | undefined | null} */
  let shown = null;
  session.onChange((change) => {
    if (change !== "clip" && change !== "layers") return;
    // A menu that is in use stays, so that the keys can go on through its choices.
    if (session.clip !== shown || !byId("rig-choice").contains(document.activeElement)) showMenus(session);
    shown = session.clip;
    inputById("bones").disabled = !session.rig;
    addLayer.disabled = !session.clip || session.layers.length === MOST_LAYERS;
    byId("layers").replaceChildren();
    for (const layer of session.layers) addLayerControls(session, layer);
    if (change === "layers") byId("layers").lastElementChild?.scrollIntoView({ block: "nearest" });
  });
}
