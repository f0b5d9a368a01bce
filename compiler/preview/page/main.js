// Puts the page together, and draws its frames.
import { Address, showProblem } from "./address.js";
import { connectBlendPanel } from "./blend_panel.js";
import { Build } from "./build.js";
import { ClipList } from "./clip_list.js";
import { byId } from "./dom.js";
import { showFacts } from "./facts.js";
import { connectKeys } from "./keys.js";
import { connectPanel } from "./panel.js";
import { Reports } from "./reports.js";
import { Session } from "./session.js";
import { Stage } from "./stage.js";
import { Timeline } from "./timeline.js";
import { Transport } from "./transport.js";

/** @typedef {{session: Session, list: ClipList, timeline: Timeline, stage: Stage}} Parts */

/** A tab that was hidden goes on from where it was. In ms. */
const LONGEST_FRAME = 100;

/** @param {Build} build @returns {Parts} */
function start(build) {
  const session = new Session(build);
  let request = 0,
    lastFrame = NaN;
  const redraw = () => {
    if (request === 0) request = requestAnimationFrame(drawFrame);
  };
  const changed = () => {
    redraw();
    address.update();
  };
  const parts = {
    session,
    list: new ClipList(session, changed),
    timeline: new Timeline(session, redraw, changed),
    stage: new Stage(session, redraw),
  };
  const transport = new Transport(session),
    reports = new Reports(),
    address = new Address(parts);

  /** @param {number} now */
  function drawFrame(now) {
    request = 0;
    if (session.playing && now > lastFrame) session.tick(Math.min(now - lastFrame, LONGEST_FRAME));
    lastFrame = session.playing ? now : NaN;
    parts.stage.draw();
    parts.timeline.draw();
    transport.draw();
    reports.draw(session);
    if (session.playing) redraw();
  }

  session.onChange((change) => {
    if (change === "clip") showFacts(session);
    changed();
  });
  connectPanel(session);
  connectBlendPanel(session);
  connectKeys(parts);
  for (const id of ["bones", "paths", "light"]) byId(id).addEventListener("change", changed);
  const resizing = new ResizeObserver(redraw);
  for (const id of ["stage-area", "timeline"]) resizing.observe(byId(id));
  address.read();
  return parts;
}

addEventListener("error", (event) => event.error && showProblem(`The preview has met a fault: ${event.error.message}`));
try {
  // The parts are there for the browser's console too: `preview.session.player.values()`.
  Object.assign(globalThis, { preview: start(await Build.load()) });
} catch (error) {
  showProblem(`The preview cannot start: ${error instanceof Error ? error.message : error}`);
}
