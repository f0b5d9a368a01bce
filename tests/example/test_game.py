"""Plays the example game in a window, and looks at its pixels and its log."""
import os
import shutil
import subprocess
import tempfile
import time
import unittest
from pathlib import Path
from typing import Any, Callable

from screen import Screen

ROOT = Path(__file__).parents[2]
PATIENCE_SECONDS = 120
TABARD, FLASHED_TABARD, GREEN = 0x3D74E8, 0x3D1932, 0x10E020


class Game(unittest.TestCase):
    def setUp(self) -> None:
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        self.knight = Path(shutil.copy(ROOT / "clips/knight.json", self.folder))
        self.arena = Path(shutil.copy(ROOT / "runtime/examples/game/arena.json", self.folder))
        self.blob, self.log = self.folder / "game.bin", self.folder / "log.txt"
        self.screen = Screen(self.folder)
        self.addCleanup(self.screen.close)

    def start(self, *command: Any) -> subprocess.Popen[bytes]:
        with self.log.open("a") as log:
            process = subprocess.Popen(command, env=self.screen.environment, stdout=log, stderr=log)
        self.addCleanup(process.wait)
        self.addCleanup(process.kill)
        return process

    def wait_until(self, condition: Callable[[], Any]) -> None:
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not condition():
            self.assertLess(time.monotonic(), deadline, self.log.read_text())
            time.sleep(0.02)

    def wait_for_log(self, text: str, times: int = 1) -> None:
        self.wait_until(lambda: self.log.read_text().count(text) >= times)

    def wait_for_color(self, color: int) -> None:
        self.wait_until(lambda: self.screen.column_of(color) is not None)

    def start_game(self) -> subprocess.Popen[bytes]:
        self.start(os.environ["ANIMC"], self.knight, self.arena, "-o", self.blob, "--watch")
        self.wait_until(self.blob.exists)
        game = self.start(os.environ["GAME"], self.blob)
        self.wait_for_color(TABARD)
        self.screen.xdotool("search", "--sync", "--name", "^animc", "windowfocus", "--sync")
        return game

    def edit(self, source: Path, old: str, new: str) -> None:
        self.assertIn(old, source.read_text())
        source.write_text(source.read_text().replace(old, new))

    def check_it_quits(self, game: subprocess.Popen[bytes]) -> None:
        self.screen.xdotool("key", "Escape")
        self.assertEqual(game.wait(PATIENCE_SECONDS), 0, self.log.read_text())

    def test_the_knight_walks_and_attacks_before_a_moving_crowd(self) -> None:
        game = self.start_game()
        stands = self.screen.rows(0, 280)
        self.wait_until(lambda: self.screen.rows(0, 280) != stands)

        self.screen.xdotool("keydown", "Right")
        self.wait_until(lambda: (self.screen.column_of(TABARD) or 0) > 400)
        self.wait_for_log("knight/walk: step")
        self.screen.xdotool("key", "space")
        self.wait_for_log("knight/attack: swing\nknight/attack: strike\nknight/attack: recover\nknight/walk: step")
        self.screen.xdotool("keyup", "Right")
        self.check_it_quits(game)

    def test_a_strike_sets_off_a_spark(self) -> None:
        self.edit(self.arena, '"white"', f'"#{GREEN:06x}"')
        self.edit(self.arena, '"#ffb02000"', f'"#{GREEN:06x}"')
        self.edit(self.arena, '"duration": 350', '"duration": 3600000')
        self.start_game()
        self.assertIsNone(self.screen.column_of(GREEN))
        self.screen.xdotool("key", "space")
        self.wait_until(lambda: (self.screen.column_of(GREEN) or 0) > 400)

    def test_a_hit_flashes_over_the_walk_and_a_crossfade_ends_it(self) -> None:
        # A flash that lasts, so that a slow machine cannot miss it.
        self.edit(self.knight, '"duration": 420', '"duration": 3600000')
        self.edit(self.knight, '"t": 420, "v": "white"', '"t": 420, "v": "#ff3838"')
        self.start_game()
        self.screen.xdotool("keydown", "Left")
        self.wait_for_log("knight/walk: step")
        self.screen.xdotool("key", "h")
        self.wait_for_color(FLASHED_TABARD)
        self.wait_for_log("knight/hit: hurt\nknight/walk: step")
        self.screen.xdotool("keyup", "Left")
        self.wait_for_color(TABARD)

    def test_it_follows_the_watched_sources_and_refuses_bad_blobs(self) -> None:
        game = self.start_game()
        self.edit(self.knight, f"#{TABARD:06x}", f"#{GREEN:06x}")
        self.wait_for_color(GREEN)

        good = self.blob.read_bytes()
        for refusals, bad in enumerate((good[:100], b"", good[:-1] + bytes([good[-1] ^ 1])), 1):
            (self.folder / "bad.bin").write_bytes(bad)
            (self.folder / "bad.bin").replace(self.blob)
            self.wait_for_log("refused", refusals)
        self.edit(self.knight, "knight/walk", "knight/stroll")
        self.wait_for_log("it has no clip knight/walk")
        self.screen.xdotool("keydown", "Right")
        self.wait_until(lambda: (self.screen.column_of(GREEN) or 0) > 400)

        self.edit(self.knight, '"step"', '"stomp"')
        self.edit(self.knight, "knight/stroll", "knight/walk")
        self.wait_for_log("knight/walk: stomp")
        self.screen.xdotool("keyup", "Right")
        self.check_it_quits(game)

    def test_it_does_not_start_without_a_blob(self) -> None:
        self.assertEqual(self.start(os.environ["GAME"], self.blob).wait(PATIENCE_SECONDS), 1)
        self.assertIn(f'refused "{self.blob}"', self.log.read_text())
