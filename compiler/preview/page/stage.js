// Draws the pose, with a box for each part, in a view that fits the whole motion.
"use strict";

const STAGE_MARGIN = 26;
/** Bounds the work of fitting the view: moments times parts. */
const MOST_PLACEMENTS = 16000;
/** More paths or names than this hide the pose. */
const MOST_PATHS = 3;
const MOST_NAMES = 16;
/** For parts that no track colours. */
const PART_COLORS = [
  [110, 168, 255], [255, 138, 128], [126, 217, 160], [242, 193, 78], [196, 155, 255], [94, 214, 224],
];

/** @typedef {{left: number, top: number, right: number, bottom: number}} Bounds */

/** @param {Placement[]} placements @param {number} size of a box at scale 1 @returns {Bounds} */
function boundsOf(placements, size) {
  const bounds = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  for (const { matrix: [a, b, c, d, x, y] } of placements) {
    const halfWidth = ((Math.abs(a) + Math.abs(c)) * size) / 2;
    const halfHeight = ((Math.abs(b) + Math.abs(d)) * size) / 2;
    bounds.left = Math.min(bounds.left, x - halfWidth);
    bounds.right = Math.max(bounds.right, x + halfWidth);
    bounds.top = Math.min(bounds.top, y - halfHeight);
    bounds.bottom = Math.max(bounds.bottom, y + halfHeight);
  }
  return bounds;
}

/**
 * Evenly spread ticks, and those at which tracks peak.
 * @param {OpenClip} clip @param {number} count @returns {number[]}
 */
function tellingTicks(clip, count) {
  const even = Array.from({ length: count + 1 }, (_, index) => Math.round((clip.duration * index) / count));
  const peaks = clip.tracks
    .filter(({ data }) => ["position", "x", "y", "scale"].includes(data.type))
    .flatMap(({ curves, ticks, lows, highs }) =>
      curves.flatMap((curve, channel) => [lows, highs].map((ends) => ticks[curve.indexOf(ends[channel])])));
  return [...new Set([...even, ...[...new Set(peaks)].slice(0, count)])].sort((a, b) => a - b);
}

class Stage {
  /** @param {OpenClip} clip @param {Track[]} restTracks */
  constructor(clip, restTracks) {
    this.rig = new Rig(clip.tracks, restTracks);
    const count = clamp(Math.floor(MOST_PLACEMENTS / 2 / this.rig.parts.length), 2, 240);
    const poses = tellingTicks(clip, count).map((tick) => this.rig.place(tick));
    const drawn = this.rig.parts.filter((part) => !part.isJoint || (this.rig.isSketch && part.parent));
    const paths = drawn.map((part) => poses.map((pose) => /** @type {Placement} */ (pose.get(part))));

    // Boxes keep their size unless they would be lost in the motion, or hide it.
    const span = (/** @type {Bounds} */ b) => Math.hypot(b.right - b.left, b.bottom - b.top);
    const reach = span(boundsOf(paths.flat(), 0));
    this.boxSize = reach > 0 ? clamp(BOX_SIZE, reach / 20, reach * 8) : BOX_SIZE;
    this.bounds = boundsOf(paths.flat(), this.boxSize);
    const travels = paths.map((path) => ({ path, length: span(boundsOf(path, 0)) }));
    travels.sort((a, b) => b.length - a.length);
    const longest = travels.slice(0, MOST_PATHS).filter(({ length }) => length > travels[0].length * 0.8);
    this.paths = longest.map(({ path }) => path);
  }

  /** @param {Surface} surface @param {number} tick @param {boolean} showsPaths */
  draw(surface, tick, showsPaths) {
    const { pen, width, height } = surface;
    const { left, top, right, bottom } = this.bounds;
    const fit = (/** @type {number} */ room, /** @type {number} */ need) =>
      Math.max(room - 2 * STAGE_MARGIN, 1) / Math.max(need, this.boxSize * 2.5);
    const zoom = Math.min(fit(width, right - left), fit(height, bottom - top));
    const origin = [(width - (left + right) * zoom) / 2, (height - (top + bottom) * zoom) / 2];
    /** @param {Placement} placement @returns {[number, number]} */
    const onScreen = ({ matrix }) => [origin[0] + matrix[4] * zoom, origin[1] + matrix[5] * zoom];

    drawGrid(surface, origin, zoom);
    if (showsPaths) drawPaths(pen, this.paths.map((path) => path.map(onScreen)));
    const pose = this.rig.place(tick);
    const placed = (/** @type {Part} */ part) => /** @type {Placement} */ (pose.get(part));
    for (const part of this.rig.isSketch ? this.rig.parts : []) {
      if (part.parent?.name) drawBone(pen, onScreen(placed(part.parent)), onScreen(placed(part)));
    }
    this.rig.boxes.forEach((part, index) => {
      const size = this.boxSize * zoom;
      pen.save();
      pen.translate(...onScreen(placed(part)));
      if (this.rig.isSketch && this.rig.boxes.length <= MOST_NAMES) drawName(pen, part, placed(part), size);
      const paint = part.hasColor ? [255, 255, 255] : PART_COLORS[index % PART_COLORS.length];
      drawBox(pen, part, placed(part), paint, size, this.rig.isSketch);
      pen.restore();
    });
  }
}

/** @param {CanvasRenderingContext2D} pen @param {[number, number][][]} paths */
function drawPaths(pen, paths) {
  pen.strokeStyle = "#6ea8ff80";
  pen.setLineDash([3, 4]);
  for (const path of paths) {
    pen.beginPath();
    for (const point of path) pen.lineTo(...point);
    pen.stroke();
  }
  pen.setLineDash([]);
}

/** @param {CanvasRenderingContext2D} pen @param {[number, number]} joint @param {[number, number]} end */
function drawBone(pen, joint, end) {
  pen.strokeStyle = pen.fillStyle = "#aab4cc";
  pen.beginPath();
  pen.arc(...joint, 3, 0, 2 * Math.PI);
  pen.fill();
  pen.beginPath();
  pen.moveTo(...joint);
  pen.lineTo(...end);
  pen.stroke();
}

/** @param {CanvasRenderingContext2D} pen @param {Part} part @param {Placement} placement @param {number} size */
function drawName(pen, { name }, { matrix: [, b, , d] }, size) {
  pen.fillStyle = "#aab4cc";
  pen.textAlign = "center";
  pen.fillText(name.slice(leafStart(name)).slice(0, 24), 0, ((Math.abs(b) + Math.abs(d)) * size) / 2 + 9);
}

/** @param {Surface} surface @param {number[]} origin @param {number} zoom */
function drawGrid({ pen, width, height }, [originX, originY], zoom) {
  const step = roundStep(36 / zoom);
  const shade = (/** @type {number} */ offset) => (offset === 0 ? "#ffffff26" : "#ffffff0b");
  forMultiples(-originX, width - originX, step * zoom, (x) => {
    pen.fillStyle = shade(x);
    pen.fillRect(Math.round(originX + x), 0, 1, height);
  });
  forMultiples(-originY, height - originY, step * zoom, (y) => {
    pen.fillStyle = shade(y);
    pen.fillRect(0, Math.round(originY + y), width, 1);
  });
  pen.fillStyle = "#8f9ab3";
  pen.textAlign = "right";
  pen.fillText(`grid ${Number(step.toPrecision(1))}`, width - 14, 20);
}

/**
 * @param {CanvasRenderingContext2D} pen at the box's centre
 * @param {Part} part @param {Placement} placement @param {number[]} paint @param {number} size
 * @param {boolean} isMarked Whether to show its outline, even when it is hidden, and which way it faces.
 */
function drawBox(pen, part, { matrix: [a, b, c, d], tint, frame }, paint, size, isMarked) {
  const [scaleX, scaleY] = [Math.hypot(a, b), Math.hypot(c, d)];
  if (scaleX === 0 || scaleY === 0) return;
  const [width, height] = [size * scaleX, size * scaleY];
  const least = Math.min(width, height);
  // The scale is in the box's size, so that its corners stay round.
  pen.transform(a / scaleX, b / scaleX, c / scaleY, d / scaleY, 0, 0);
  pen.fillStyle = colorText(paint.map((level, index) => level * tint[index]));
  pen.beginPath();
  pen.roundRect(-width / 2, -height / 2, width, height, least * 0.3);
  pen.strokeStyle = "#dfe5f260";
  if (isMarked) pen.stroke();
  pen.globalAlpha = tint[3];
  pen.fill();
  pen.fillStyle = "#11151ecc";
  pen.textAlign = "center";
  if (part.hasFrames) {
    pen.font = `bold ${least * 0.45}px system-ui, sans-serif`;
    pen.fillText(String(frame), 0, 0, width * 0.8);
  } else if (isMarked) {
    pen.fill(new Path2D(`M${width * 0.3} 0L0 ${-height * 0.2}V${height * 0.2}`));
  }
}
