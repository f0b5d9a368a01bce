// Helpers for elements. Text from a build only ever reaches the page through `textContent`, a property or a canvas.
import { folderOf, numberText } from "./text.js";

/** @param {string} id @returns {HTMLElement} */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {string} id @returns {HTMLInputElement} */
export const inputById = (id) => /** @type {HTMLInputElement} */ (byId(id));

/** @param {string} id @returns {HTMLCanvasElement} */
export const canvasById = (id) => /** @type {HTMLCanvasElement} */ (byId(id));

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {HTMLElement} parent @param {Tag} tag @param {string} [className] @param {string} [text]
 * @returns {HTMLElementTagNameMap[Tag]} the new last child
 */
export function addElement(parent, tag, className = "", text = "") {
  const element = document.createElement(tag);
  if (className !== "") element.className = className;
  element.textContent = text;
  return parent.appendChild(element);
}

/**
 * Leaves the element alone if it has that text, so that a frame costs no layout.
 * @param {HTMLElement} element @param {string} text
 */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * Adds a name whose folders are dim, and whose lines break after a slash where they can.
 * @param {HTMLElement} parent @param {string} className @param {string} path
 */
export function addPath(parent, className, path) {
  const box = addElement(parent, "span", className),
    folders = addElement(box, "span", "folders");
  for (const folder of folderOf(path).split(/(?<=\/)/)) folders.append(folder, document.createElement("wbr"));
  box.append(path.slice(folderOf(path).length));
}

/**
 * Adds a menu that shows all of its choice's name, however long that is.
 * @template T
 * @param {HTMLElement} parent @param {string} caption @param {[T, string][]} choices Each with its name.
 * @param {T} chosen @param {(choice: T) => void} choose
 */
export function addMenu(parent, caption, choices, chosen, choose) {
  const box = addElement(parent, "label", "menu");
  addElement(box, "span", "caption", caption);
  const shown = addElement(box, "span"),
    select = addElement(box, "select");
  select.setAttribute("aria-label", caption);
  for (const [, name] of choices) addElement(select, "option", "", name);
  select.selectedIndex = Math.max(
    choices.findIndex(([choice]) => choice === chosen),
    0,
  );
  const show = () => {
    shown.replaceChildren(document.createElement("wbr"));
    addPath(shown, "", choices[select.selectedIndex][1]);
  };
  show();
  select.addEventListener("change", () => {
    show();
    choose(choices[select.selectedIndex][0]);
  });
}

/**
 * @param {HTMLElement} parent @param {string} caption @param {number} low @param {number} high
 * @param {(number: number) => void} slide @returns {(number: number) => void} which shows a number
 */
export function addSlider(parent, caption, low, high, slide) {
  const box = addElement(parent, "label", "slider");
  addElement(box, "span", "caption", caption);
  const shown = addElement(box, "output"),
    input = addElement(box, "input");
  Object.assign(input, { type: "range", min: low, max: high, step: "any" });
  input.setAttribute("aria-label", caption);
  /** @param {number} number */
  const show = (number) => {
    input.valueAsNumber = number;
    shown.textContent = numberText(number);
  };
  input.addEventListener("input", () => {
    show(input.valueAsNumber);
    slide(input.valueAsNumber);
  });
  return show;
}

/**
 * Follows a pointer from where it is pressed until it is let go, also outside the element.
 * @param {HTMLElement} element
 * @param {(press: PointerEvent) => ((move: PointerEvent) => void) | undefined} begin Gives nothing to ignore the press.
 */
export function onDrag(element, begin) {
  element.addEventListener("pointerdown", (press) => {
    const move = begin(press);
    if (!move) return;
    element.setPointerCapture(press.pointerId);
    element.addEventListener("pointermove", move);
    element.addEventListener("lostpointercapture", () => element.removeEventListener("pointermove", move), {
      once: true,
    });
    move(press);
  });
}
