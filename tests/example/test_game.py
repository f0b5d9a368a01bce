"""Plays the example game in a window, and looks at its pixels and its log."""
import contextlib
import json
import shutil
import subprocess
from pathlib import Path
from typing import Any, Iterator

from window_case import ROOT, WindowCase

TABARD, TABARD_BACK = 0x3D74E8, 0x2C52B8
GREEN_TINTED_TABARD, RED_TINTED_STEEL = 0x007400, 0xD90000
STANDS = (260, 300)
AN_HOUR = 3_600_000


@contextlib.contextmanager
def editing(source: Path) -> Iterator[Any]:
    content = json.loads(source.read_text())
    yield content
    source.write_text(json.dumps(content))


def tint(target: str, color: str) -> dict[str, Any]:
    return {"target": target, "type": "color", "keys": [{"t": 0, "v": color}]}


class Game(WindowCase):
    def setUp(self) -> None:
        super().setUp()
        self.sources = Path(shutil.copytree(ROOT / "runtime/examples/game/art", self.folder / "sources"))
        self.arena = self.sources / "arena.json"
        self.knight = Path(shutil.copy(ROOT / "clips/knight.json", self.sources))
        shutil.copy(ROOT / "clips/knight.png", self.sources)

    def start_game(self) -> subprocess.Popen[bytes]:
        self.start("ANIMC", self.knight, self.arena, "-o", self.blob, "--embed-images", "--watch")
        self.wait_until(self.blob.exists)
        game = self.start("GAME", self.blob)
        self.wait_for_color(TABARD)
        self.focus()
        return game

    def faces_right(self) -> bool:
        return self.wait_for_color(TABARD_BACK).left < self.wait_for_color(TABARD).left

    def test_the_knight_walks_runs_and_turns_before_a_moving_crowd(self) -> None:
        game = self.start_game()
        stands = self.screen.rows(*STANDS)
        self.wait_until(lambda: self.screen.rows(*STANDS) != stands)
        self.wait_until(self.faces_right)

        self.screen.xdotool("keydown", "Right")
        self.wait_for_log("knight/walk: step")
        self.screen.xdotool("keydown", "Shift_L")
        self.wait_for_log("knight/run: step")
        self.wait_for_color(TABARD, lambda box: box.left > 400)
        self.screen.xdotool("keyup", "Right", "keyup", "Shift_L", "keydown", "Left")
        self.wait_until(lambda: not self.faces_right())
        self.screen.xdotool("keyup", "Left")
        self.check_it_quits(game)

    def test_a_swing_hits_the_dummy_once_it_is_in_reach_and_the_dummy_hits_back(self) -> None:
        with editing(self.knight) as knight:
            knight["clips"]["knight/attack"]["events"].append({"at": 480, "name": "done"})
        self.start_game()
        self.screen.xdotool("key", "space")
        self.wait_for_log("knight/attack: done")
        self.assertNotIn("thud", self.log.read_text())

        # The dummy comes nearer, and outgrows its memory.
        with editing(self.arena) as arena:
            arena["rigs"]["dummy"]["parts"].insert(0, {"name": ".", "position": [-550, 0]})
            arena["rigs"]["dummy"]["parts"] += [{"name": f"straw{index}"} for index in range(40)]
        self.wait_for_log("loaded", 2)
        self.screen.xdotool("key", "space")
        self.wait_for_log("knight/hit: hurt")
        self.assertEqual(self.log.read_text().count("dummy/struck: thud"), 1)

    def test_the_swing_takes_only_the_masked_parts_and_outlives_a_reload(self) -> None:
        with editing(self.knight) as knight:
            attack = knight["clips"]["knight/attack"]
            attack["duration"] = AN_HOUR
            attack["tracks"] += [tint("body", "#00ff00"), tint("near_leg", "#ff0000")]
        self.start_game()
        self.screen.xdotool("key", "space")
        self.wait_for_color(GREEN_TINTED_TABARD)
        self.assertIsNone(self.screen.box_of(RED_TINTED_STEEL))

        with editing(self.knight) as knight:
            knight["masks"]["knight/upper"] = ["near_leg"]
        self.wait_for_color(RED_TINTED_STEEL)
        self.wait_for_color(TABARD)

    def test_a_flinch_tints_him_and_leaves_nothing_behind(self) -> None:
        with editing(self.knight) as knight:
            knight["clips"]["knight/hit"] = {"duration": AN_HOUR, "tracks": [
                {"type": "color", "keys": [{"t": 0, "v": "white"}, {"t": 80, "v": "#00ff00"}]}]}
        self.start_game()
        self.screen.xdotool("key", "h")
        self.wait_for_color(GREEN_TINTED_TABARD)
        with editing(self.knight) as knight:
            knight["clips"]["knight/hit"]["duration"] = 80
        self.wait_for_color(TABARD)

    def test_it_refuses_bad_blobs_and_plays_on(self) -> None:
        game = self.start_game()
        good = self.blob.read_bytes()
        for refusals, bad in enumerate((good[:100], b"", good[:-1] + bytes([good[-1] ^ 1])), 1):
            (self.folder / "bad.bin").write_bytes(bad)
            (self.folder / "bad.bin").replace(self.blob)
            self.wait_for_log("refused", refusals)
        with editing(self.knight) as knight:
            del knight["clips"]["knight/turn"]
        self.wait_for_log("it lacks knight/turn")

        self.screen.xdotool("keydown", "Right")
        self.wait_for_log("knight/walk: step")
        self.screen.xdotool("keyup", "Right")
        self.check_it_quits(game)

    def test_it_does_not_start_without_a_blob(self) -> None:
        self.run_to_end("GAME", self.blob, status=1)
        self.assertIn(f"refused {self.blob}", self.log.read_text())
