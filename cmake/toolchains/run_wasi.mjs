// Runs a program that was built for wasm32-wasi: node run_wasi.mjs PROGRAM [ARGUMENT...]
// It can open the files below the working folder, and those beside the ones that its arguments name by absolute paths.
import { readFile } from "node:fs/promises";
import { dirname, isAbsolute } from "node:path";
import { WASI } from "node:wasi";

const args = process.argv.slice(2);
const folders = [".", ...args.slice(1).filter(isAbsolute).map(dirname)];
const preopens = Object.fromEntries(folders.map((folder) => [folder, folder]));
const wasi = new WASI({ version: "preview1", args, preopens, returnOnExit: true });
const { instance } = await WebAssembly.instantiate(await readFile(args[0]), {
  wasi_snapshot_preview1: wasi.wasiImport,
});
process.exitCode = wasi.start(instance);
