// Decodes the build's images when they are first needed, and draws the runtime's quads with them.
import { decodeBase64, pageData } from "./build.js";
import { tracePath } from "./canvas.js";

/** @typedef {import("./build.js").Bank} Bank */
/** @typedef {import("./canvas.js").Point} Point */
/** @typedef {import("../../../runtime/wasm/anim.mjs").Quad} Quad */

/** From this many screen pixels for each of the image's, they are drawn as sharp squares. */
const SHARP_FROM = 2;

/** @param {Quad} quad @returns {Point[]} */
export const cornersOf = ({ corners }) => [0, 2, 4, 6].map((index) => [corners[index], corners[index + 1]]);

export class Pictures {
  /** One line for each image, which is empty if animc could not read its file. */
  #files = pageData("images").split("\n");
  /** @type {Map<number, ImageBitmap | "loading" | "missing">} */
  #bitmaps = new Map();
  /** @type {Map<number, {key: string, canvas: HTMLCanvasElement}>} The latest tinted picture of each part. */
  #tinted = new Map();
  #images;
  #loaded;

  /** @param {Bank} bank @param {() => void} loaded Called when there is more to draw. */
  constructor(bank, loaded) {
    this.#images = bank.images();
    this.#loaded = loaded;
  }

  get isLoading() {
    return [...this.#bitmaps.values()].includes("loading");
  }

  /** @param {Iterable<number>} images @returns {string[]} the names of those that cannot be shown */
  missingAmong(images) {
    return [...images].filter((image) => this.#bitmap(image) === "missing").map((image) => this.#images[image].name);
  }

  /** @param {CanvasRenderingContext2D} pen In the world's units. @param {Quad} quad */
  draw(pen, quad) {
    const bitmap = this.#bitmap(quad.image),
      [red, green, blue, alpha] = quad.color;
    if (bitmap === "loading" || alpha === 0) return;
    pen.save();
    pen.globalAlpha = alpha / 255;
    if (bitmap === "missing") {
      tracePath(pen, cornersOf(quad));
      pen.fillStyle = `rgba(${red}, ${green}, ${blue}, 0.25)`;
      pen.fill();
    } else {
      const [left, top, width, height] = quad.rect,
        [x, y, rightX, rightY, , , downX, downY] = quad.corners;
      pen.transform((rightX - x) / width, (rightY - y) / width, (downX - x) / height, (downY - y) / height, x, y);
      const { a, b } = pen.getTransform();
      pen.imageSmoothingEnabled = Math.hypot(a, b) < SHARP_FROM * devicePixelRatio;
      // A sheet may state another size than its file has. A game's texture would be stretched to that, too.
      const stated = this.#images[quad.image],
        xScale = bitmap.width / stated.width,
        yScale = bitmap.height / stated.height;
      /** @type {[number, number, number, number]} */
      const source = [left * xScale, top * yScale, width * xScale, height * yScale];
      if (red + green + blue === 3 * 255) pen.drawImage(bitmap, ...source, 0, 0, width, height);
      else pen.drawImage(this.#tint(bitmap, source, quad), 0, 0, width, height);
    }
    pen.restore();
  }

  /** @param {number} image @returns {ImageBitmap | "loading" | "missing"} */
  #bitmap(image) {
    const known = this.#bitmaps.get(image);
    if (known) return known;
    this.#bitmaps.set(image, "loading");
    createImageBitmap(new Blob([decodeBase64(this.#files[image])]), { colorSpaceConversion: "none" })
      .catch(() => /** @type {const} */ ("missing"))
      .then((bitmap) => {
        this.#bitmaps.set(image, bitmap);
        this.#loaded();
      });
    return "loading";
  }

  /**
   * A canvas has no way to multiply a picture by a colour and keep its soft edges, so this does it pixel by pixel.
   * @param {ImageBitmap} bitmap @param {[number, number, number, number]} source @param {Quad} quad
   * @returns {HTMLCanvasElement}
   */
  #tint(bitmap, source, { image, color, part }) {
    const key = [image, ...source, ...color.slice(0, 3)].join(),
      known = this.#tinted.get(part);
    if (known?.key === key) return known.canvas;
    const canvas = known?.canvas ?? document.createElement("canvas");
    const width = (canvas.width = Math.min(Math.ceil(source[2]), 2 * bitmap.width));
    const height = (canvas.height = Math.min(Math.ceil(source[3]), 2 * bitmap.height));
    const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { willReadFrequently: true }));
    pen.drawImage(bitmap, ...source, 0, 0, width, height);
    const pixels = pen.getImageData(0, 0, width, height),
      { data } = pixels;
    for (let at = 0; at < data.length; at += 4) {
      for (let channel = 0; channel < 3; ++channel) data[at + channel] *= color[channel] / 255;
    }
    pen.putImageData(pixels, 0, 0);
    this.#tinted.set(part, { key, canvas });
    return canvas;
  }
}
