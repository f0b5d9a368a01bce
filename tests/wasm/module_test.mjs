// anim.mjs and anim.wasm: node module_test.mjs anim.wasm BLOB, where the blob is built from tests/c/puppet.json.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { AnimError, loadRuntime } from "../../runtime/wasm/anim.mjs";

const [wasm, blob] = process.argv.slice(2).map((path) => readFileSync(path));
const runtime = await loadRuntime(wasm);
const bank = runtime.open(blob);

test("the module is small, and needs nothing of its host but a way to report", () => {
  assert.ok(wasm.length < 250_000, `${wasm.length} bytes`);
  assert.deepEqual(WebAssembly.Module.imports(new WebAssembly.Module(wasm)), [
    { module: "anim", name: "report", kind: "function" },
  ]);
});

test("a bank lists what it has", () => {
  assert.deepEqual(bank.names("clips"), ["idle", "move", "slide", "swing", "walk"]);
  assert.deepEqual(
    bank.images().map(({ name, width, bytes }) => [name, width, bytes.length]),
    [
      ["axe.png", 8, 0],
      ["skin.png", 32, 0],
    ],
  );
  const swing = bank.clip("swing");
  assert.deepEqual(
    [swing.duration, swing.loop, swing.targets(), swing.values()],
    [400, "once", ["body", "body/arm"], ["body/arm.sharp"]],
  );
  assert.deepEqual(swing.windows(), [{ name: "hurts", hook: "", from: 100, to: 300, data: 12 }]);
  assert.deepEqual(
    swing.markers().map(({ name, from }) => [name, from]),
    [["peak", 200]],
  );
  assert.deepEqual(bank.clip("idle").events()[0].data, {
    foot: "left",
    loud: true,
    none: null,
    raw: "a\0b",
    steps: [1, 2.5],
  });
  assert.deepEqual(
    bank
      .clip("move")
      .points()
      .map(({ x, clip }) => [x, clip.name]),
    [
      [0, "idle"],
      [100, "walk"],
    ],
  );
});

test("a refusal throws, with the runtime's message", () => {
  const player = bank.player();
  assert.throws(() => runtime.open(blob.subarray(0, 100)), { name: "AnimError", message: /100/ });
  assert.throws(() => player.play("idle\0"), AnimError);
  assert.throws(() => player.play("sprint"), /clip.*'sprint'/);
  assert.throws(() => player.play("idle", { loop: "twice" }), AnimError);
  assert.throws(() => player.advance(NaN), AnimError);
  assert.throws(() => player.layer("arms").play("swing"), /layer/);
  assert.throws(() => bank.character("muppet"), /rig.*'muppet'/);
  assert.equal(player.state().playing, false);
  player.free();
  assert.throws(() => player.advance(1), AnimError);
});

test("a player has a node for each target, and takes every option", () => {
  const player = bank.player(["slide"]);
  player.put(".", { y: 7, color: [1, 2, 3, 4] });
  player.play("slide", { speed: 2, time: 100, reverse: true, hold: true });
  player.advance(75);
  assert.deepEqual(player.node(), {
    x: 75,
    y: 7,
    scale_x: 1,
    scale_y: 1,
    angle: 0,
    alpha: 1,
    color: [1, 2, 3, 4],
    frame: 0,
    visible: true,
    frames: 0,
  });
  assert.equal(player.has("body"), false);
  player.reserve(["slide", "idle"]);
  player.play("idle", { slot: "a", weight: 0, offset: "now" });
  player.play("idle", { slot: "b", offset: -125 });
  assert.deepEqual([player.slot("a"), player.slot("b").time], [{ time: 0, speed: 1, weight: 0 }, 250]);
  assert.deepEqual(
    player.values(),
    new Map([
      ["glow", 1.5],
      ["energy", 2],
      ["mood", "calm"],
    ]),
  );
  assert.deepEqual([player.node("body").x, player.value("mood"), player.value("none")], [25, "calm", undefined]);
  player.advance(1000);
  assert.deepEqual(
    player.clips().map(({ name }) => name),
    ["slide", "idle", "idle"],
  );
});

test("listeners hear every kind of report, and may throw", () => {
  const puppet = bank.character("puppet", { layers: 1 }),
    heard = [];
  const stop = puppet.on(({ kind, name, layer, clip }) => heard.push([kind, name, layer, clip.name].join()));
  puppet.layer("arms").play("swing");
  puppet.advance(150);
  assert.deepEqual(puppet.inside(), ["hurts"]);
  puppet.advance(300);
  assert.deepEqual(heard, [
    "enter,hurts,arms,swing",
    "event,hit,arms,swing",
    "exit,hurts,arms,swing",
    "finished,,arms,swing",
  ]);
  stop();

  puppet.on(() => {
    throw new RangeError("from a listener");
  });
  puppet.play("idle");
  assert.throws(() => puppet.advance(600), RangeError);
  puppet.advance(100);
  assert.deepEqual([puppet.state().time, heard.length], [700, 4]);
});

test("a character gives transforms, quads and triangles", () => {
  const [puppet, other] = [bank.character("puppet"), bank.character("puppet")];
  assert.deepEqual(puppet.parts, [
    { name: ".", parent: 0 },
    { name: "body", parent: 0 },
    { name: "body/arm", parent: 1 },
  ]);
  puppet.place({ x: 100, y: 50, scale_x: -2, scale_y: 2, color: [255, 0, 0, 128] });
  assert.deepEqual(
    puppet.world()[2].map((number) => number + 0),
    [-2, 0, 0, 2, 92, 10],
  );
  assert.deepEqual(puppet.quads()[0], {
    image: 1,
    rect: [0, 0, 16, 16],
    corners: [100, 10, 68, 10, 68, 42, 100, 42],
    color: [255, 0, 0, 128],
    part: 1,
  });
  puppet.setSheet("body/arm", "skin");
  assert.equal(puppet.sheet("body/arm"), "skin");
  const { vertices, indices, runs } = runtime.mesh([puppet, other]);
  assert.deepEqual(runs, [
    { image: 1, firstIndex: 0, indexCount: 18 },
    { image: 0, firstIndex: 18, indexCount: 6 },
  ]);
  assert.deepEqual(
    [vertices.length, indices.length, new DataView(vertices.buffer).getFloat32(vertices.byteOffset + 20, true)],
    [320, 24, 68],
  );
});

test("a crowd outgrows the first memory, and each player goes on as one alone does", () => {
  const alone = bank.character("puppet");
  alone.set("speed", 40);
  alone.play("move");
  const state = alone.save();
  const crowd = Array.from({ length: 2000 }, () => bank.character("puppet"));
  for (const puppet of crowd) puppet.restore(state);
  runtime.advance(crowd, 123);
  alone.advance(123);
  assert.ok(alone.motion()[0] > 0);
  assert.deepEqual(
    [crowd.at(-1).quads(), crowd.at(-1).motion(), crowd[0].parameter("speed")],
    [alone.quads(), alone.motion(), 40],
  );
});
