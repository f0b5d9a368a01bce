#!/usr/bin/env python3
"""Time anim_bench beside the baseline sampler, and print a Markdown table: compare.py BIN_FOLDER [SEED] [PEER...]

A PEER is any other program with the baseline's arguments and output. Each figure is the best of three runs, taken in turn.
"""
import json
import subprocess
import sys
import tempfile
from pathlib import Path

CASES = [("crowd", "play", 10_000), ("crowd", "play", 100), ("crowd", "blend", 10_000), ("crowd", "seek", 10_000),
         ("rig", "play", 500), ("dense", "play", 500)]
ROUNDS = 3


def output_of(*command: object) -> str:
    return subprocess.run([str(word) for word in command], check=True, stdout=subprocess.PIPE, text=True).stdout


def main() -> None:
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    programs, seed = Path(sys.argv[1]), sys.argv[2] if len(sys.argv) > 2 else "2"
    rivals = [programs / "anim_baseline", *map(Path, sys.argv[3:])]
    print("| Workload | animc | " + " | ".join(rival.name for rival in rivals) + " |")
    print("|---" * (2 + len(rivals)) + "|")
    with tempfile.TemporaryDirectory() as folder:
        for workload, scenario, players in CASES:
            source, blob = Path(folder, f"{workload}.json"), Path(folder, f"{workload}.bin")
            source.write_text(output_of(sys.executable, Path(__file__).with_name("generate.py"), workload, seed))
            output_of(programs / "animc", source, "-o", blob)
            commands = [(programs / "anim_bench", blob), *((rival, source) for rival in rivals)]
            rounds = [[json.loads(output_of(*command, scenario, players))["ns"] for command in commands] for _ in range(ROUNDS)]
            ours, *others = (min(times) for times in zip(*rounds))
            cells = " | ".join(f"{other:,.0f} ({other / ours:.2f}x)" for other in others)
            print(f"| {workload}, {scenario}, {players:,} | {ours:,.1f} | {cells} |", flush=True)


if __name__ == "__main__":
    main()
