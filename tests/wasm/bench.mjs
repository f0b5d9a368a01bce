// Times the crowd of tests/c/c_api_bench.cpp in WebAssembly: node bench.mjs anim.wasm BLOB PLAYERS
import { readFileSync } from "node:fs";
import { loadRuntime } from "../../runtime/wasm/anim.mjs";

const [module, blob, count] = process.argv.slice(2);
const ROUNDS = 60,
  FRAMES_IN_A_ROUND = 15;

const runtime = await loadRuntime(readFileSync(module));
const bank = runtime.open(readFileSync(blob)),
  clips = bank.names("clips");
const players = Array.from({ length: Number(count) }, (_, index) => {
  const clip = clips[index % clips.length],
    player = bank.player([clip]);
  player.play(clip, { time: (index * 37) % 1000, loop: "loop" });
  return player;
});

let best = Infinity;
for (let round = 0; round < ROUNDS; ++round) {
  const start = process.cpuUsage();
  for (let frame = 0; frame < FRAMES_IN_A_ROUND; ++frame) runtime.advance(players, 1000 / 60);
  const { user, system } = process.cpuUsage(start);
  best = Math.min(best, user + system);
}
console.log(`ns for each player and frame: ${((best * 1e3) / FRAMES_IN_A_ROUND / players.length).toFixed(1)}`);
