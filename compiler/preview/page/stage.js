// The canvas with the pose, and the view of it.
import { BoxScene } from "./box_scene.js";
import { clamp, freshSurface } from "./canvas.js";
import { byId, canvasById, inputById, onDrag, setText } from "./dom.js";
import { Pictures } from "./pictures.js";
import { RigScene } from "./rig_scene.js";

/** @typedef {import("./rig_scene.js").Camera} Camera */
/** @typedef {import("./session.js").Session} Session */
/** @typedef {{bones: boolean, paths: boolean, ink: string, paper: string}} Look The colours are #rrggbb. */

/** The share of its way that the view glides in a frame, while one clip fades into another. */
const GLIDE = 0.15;

export class Stage {
  /** @type {RigScene | BoxScene | undefined} Made again when it is next drawn. */
  #scene;
  /** @type {Camera | undefined} */
  #camera;
  /** @type {Camera | undefined} Where the user has put the view, which otherwise fits the motion. */
  #chosenCamera;
  /** @type {Session["rig"]} */
  #rig;
  #canvas = canvasById("stage");
  #session;
  #redraw;

  /** @param {Session} session @param {() => void} redraw Asks for a frame. */
  constructor(session, redraw) {
    this.#session = session;
    this.#redraw = redraw;
    this.pictures = new Pictures(session.build.bank, redraw);
    session.onChange((change) => {
      if (change === "clip" || change === "layers" || change === "mix") this.#scene = undefined;
      if (session.rig !== this.#rig) this.#camera = this.#chosenCamera = undefined;
      this.#rig = session.rig;
    });
    this.#canvas.addEventListener("dblclick", () => this.fit());
    this.#canvas.addEventListener(
      "wheel",
      (event) => {
        event.preventDefault();
        const { clientWidth, clientHeight } = this.#canvas;
        this.#zoom(
          2 ** clamp(-event.deltaY / 400, -1, 1),
          event.offsetX - clientWidth / 2,
          event.offsetY - clientHeight / 2,
        );
      },
      { passive: false },
    );
    onDrag(this.#canvas, (press) => {
      const start = this.#camera;
      return (
        start &&
        ((move) => {
          const [right, down] = [move.clientX - press.clientX, move.clientY - press.clientY];
          if (right !== 0 || down !== 0)
            this.#choose({ ...start, x: start.x - right / start.zoom, y: start.y - down / start.zoom });
        })
      );
    });
  }

  fit() {
    this.#choose(undefined);
  }

  draw() {
    const session = this.#session,
      { character } = session.actor,
      surface = freshSurface(this.#canvas);
    const scene = (this.#scene ??= character ? new RigScene(session, character, this.pictures) : new BoxScene(session));
    const isLight = inputById("light").checked;
    const look = {
      bones: inputById("bones").checked,
      paths: inputById("paths").checked,
      ink: isLight ? "#161a24" : "#ffffff",
      paper: isLight ? "#ffffff" : "#161a24",
    };
    byId("stage-area").classList.toggle("light", isLight);
    if (scene instanceof RigScene) scene.draw(surface, this.#follow(this.#chosenCamera ?? scene.fit(surface)), look);
    else scene.draw(surface, look);
    const notice = scene.notice();
    setText(byId("notice"), notice);
    byId("notice").hidden = notice === "";
  }

  /** @param {Camera} goal @returns {Camera} */
  #follow(goal) {
    const now = this.#camera;
    if (!now || !this.#session.playing || this.#chosenCamera) return (this.#camera = goal);
    const toward = (/** @type {keyof Camera} */ field, /** @type {number} */ near) =>
      Math.abs(goal[field] - now[field]) < near ? goal[field] : now[field] + (goal[field] - now[field]) * GLIDE;
    const pixel = 1 / goal.zoom;
    return (this.#camera = { x: toward("x", pixel), y: toward("y", pixel), zoom: toward("zoom", goal.zoom / 500) });
  }

  /** @param {number} factor @param {number} right @param {number} down The pixel that stays, from the middle. */
  #zoom(factor, right, down) {
    if (!this.#camera) return;
    const { x, y, zoom: old } = this.#camera,
      zoom = clamp(old * factor, 1e-6, 1e3);
    this.#choose({ x: x + right / old - right / zoom, y: y + down / old - down / zoom, zoom });
  }

  /** @param {Camera | undefined} camera */
  #choose(camera) {
    this.#chosenCamera = camera;
    this.#camera = camera ?? this.#camera;
    this.#redraw();
  }
}
