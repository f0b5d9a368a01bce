"""Runs programs on a private screen, in a folder of their own, and waits for their pixels and their log."""
import os
import subprocess
import tempfile
import time
import unittest
from pathlib import Path
from typing import Any, Callable, Optional, TypeVar

from screen import Box, Screen

ROOT = Path(__file__).parents[2]
PATIENCE_SECONDS = 120
Result = TypeVar("Result")


class WindowCase(unittest.TestCase):
    def setUp(self) -> None:
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        self.blob, self.log = self.folder / "test.bin", self.folder / "log.txt"
        self.screen = Screen(self.folder)
        self.addCleanup(self.screen.close)

    def start(self, program: str, *arguments: Any) -> subprocess.Popen[bytes]:
        """`program` is the environment variable that holds its path."""
        with self.log.open("a") as log:
            process = subprocess.Popen([os.environ[program], *arguments], env=self.screen.environment, stdout=log,
                                       stderr=log)
        self.addCleanup(process.wait)
        self.addCleanup(process.kill)
        return process

    def run_to_end(self, program: str, *arguments: Any, status: int = 0) -> None:
        self.assertEqual(self.start(program, *arguments).wait(PATIENCE_SECONDS), status, self.log.read_text())

    def focus(self) -> None:
        self.screen.xdotool("search", "--sync", "--name", "^animc", "windowfocus", "--sync")

    def wait_until(self, condition: Callable[[], Optional[Result]]) -> Result:
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not (result := condition()):
            self.assertLess(time.monotonic(), deadline, self.log.read_text())
            time.sleep(0.02)
        return result

    def wait_for_log(self, text: str, times: int = 1) -> None:
        self.wait_until(lambda: self.log.read_text().count(text) >= times)

    def wait_for_color(self, color: int, where: Callable[[Box], bool] = lambda box: True) -> Box:
        return self.wait_until(lambda: box if (box := self.screen.box_of(color)) and where(box) else None)

    def check_it_quits(self, program: subprocess.Popen[bytes]) -> None:
        self.screen.xdotool("key", "Escape")
        self.assertEqual(program.wait(PATIENCE_SECONDS), 0, self.log.read_text())
