#!/usr/bin/env python3
"""Time rows of anim_bench, and print a Markdown table.

A row is WORKLOAD/SCENARIO[/OPTION...], such as rig/blend or crowd+value/play/one-by-one/sse2. generate.py describes the
workloads, and anim_bench the scenarios and options. A pattern, such as 'tree/*', picks from the usual rows.
"""
import argparse
import fnmatch
import functools
import json
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent
MIXING = "play blend crossfade additive mixed own-struct four-layers"
INTERFACES = "play/one-by-one play/stage play/polled play/sse2 blend/sse2 two-threads"
CALLS = "seek start start-by-name play-again sample find/stage save restore reload"
BLENDS = "one-point two-points three-points set"
USUAL_SCENARIOS = {
    "crowd": f"{MIXING} callback-room {INTERFACES} {CALLS}",
    "crowd+mask": "masked",
    "crowd+blends": BLENDS,
    "crowd+value": "play value",
    "crowd+events": "play play/polled",
    "rig": f"{MIXING} {INTERFACES} {CALLS}",
    "rig+blends": BLENDS,
    "dense": "play blend",
    "tree": "play crossfade masked four-layers world world-blend world/sse2 quads vertices",
    "sprites": "play vertices",
    "curves": "play",
    "long": "play",
}
USUAL_ROWS = [f"{workload}/{rest}" for workload, scenarios in USUAL_SCENARIOS.items() for rest in scenarios.split()]


def usual_players(workload: str) -> int:
    if workload.startswith(("rig", "dense", "tree")):
        return 500
    return 1_000 if "+events" in workload else 10_000


def output_of(*command: object) -> str:
    words = [str(word) for word in command]
    result = subprocess.run(words, stdout=subprocess.PIPE, text=True, check=False)
    if result.returncode != 0:
        sys.exit(f"failed: {shlex.join(words)}")
    return result.stdout


@functools.cache
def compile_workload(programs: Path, workload: str, seed: int) -> tuple[Path, Path]:
    """Gives the source and the blob, which stay in the build folder for a profiler or the baseline."""
    source = programs.parent / "workloads" / f"{workload}-{seed}.json"
    source.parent.mkdir(exist_ok=True)
    source.write_text(output_of(sys.executable, HERE / "generate.py", workload, seed))
    output_of(programs / "animc", source, "-o", source.with_suffix(".bin"))
    return source, source.with_suffix(".bin")


def best_of(rounds: int, *command: object) -> dict:
    return min((json.loads(output_of(*command)) for _ in range(rounds)), key=lambda result: result["ns"])


def table_line(row: str, options: argparse.Namespace) -> str:
    workload, scenario, *rest = row.split("/")
    players = options.players or usual_players(workload)
    source, blob = compile_workload(options.bin, workload, options.seed)
    ours = best_of(options.rounds, *shlex.split(options.under), options.bin / "anim_bench", blob, scenario, players, *rest)
    ratio = ""
    if options.baseline and workload in ("crowd", "rig", "dense", "tree"):
        baseline = best_of(options.rounds, options.bin / "anim_baseline", source, "play", players)
        ratio = f"{baseline['ns'] / ours['ns']:.2f}"
    return (f"| {row:28} | {players:7,} | {ours['ns']:8,.1f} | {ratio:>8} | {ours['bytes']:6,} | {ours['events']:10,} "
            f"| {ours['frames']:9,} | {ours['checksum']:10.7g} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("rows", nargs="*", default=["*"], metavar="ROW", help="default: all the usual rows")
    parser.add_argument("--seed", type=int, default=2, help="of the workloads (default: 2)")
    parser.add_argument("--players", type=int, help="default: 500 of 32 parts, or 10,000 of one")
    parser.add_argument("--rounds", type=int, default=1, help="keep the best of this many runs (default: 1)")
    parser.add_argument("--baseline", action="store_true", help="add the time of the baseline's `play`, divided by ours")
    parser.add_argument("--under", default="", metavar="COMMAND", help="run anim_bench under this, such as 'perf record'")
    parser.add_argument("--bin", type=Path, default=HERE.parents[1] / "build/bin", help="the folder of the programs")
    options = parser.parse_intermixed_args()
    for program in ("animc", "anim_bench", *(["anim_baseline"] if options.baseline else [])):
        if not shutil.which(str(options.bin / program)):
            parser.error(f"{options.bin} has no {program}; build it, or name another folder with --bin")
    rows = dict.fromkeys(row for pattern in options.rows for row in fnmatch.filter(USUAL_ROWS, pattern) or [pattern])
    for row in rows:
        if "/" not in row or "*" in row:
            parser.error(f"'{row}' is not WORKLOAD/SCENARIO, and matches none of: {' '.join(USUAL_ROWS)}")

    print(f"| {'Row':28} | Players |       ns | Baseline |  Bytes |     Events |    Frames |   Checksum |")
    print("|---" + "|--:" * 7 + "|")
    for row in rows:
        print(table_line(row, options), flush=True)


if __name__ == "__main__":
    main()
