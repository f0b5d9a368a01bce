"""What the tests share: a folder, animc, and one browser."""
import atexit
import functools
import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path
from typing import Any

from browser import Browser

KNIGHT = Path(__file__).parents[2] / "clips" / "knight.json"


@functools.cache
def shared_browser() -> Browser:
    profile = tempfile.TemporaryDirectory()
    atexit.register(profile.cleanup)
    browser = Browser(os.environ["CHROMIUM"], Path(profile.name))
    atexit.register(browser.close)
    return browser


def keys(*items: tuple[Any, ...]) -> list[dict[str, Any]]:
    return [dict(zip(("t", "v", "ease"), item)) for item in items]


class PageCase(unittest.TestCase):
    def setUp(self) -> None:
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        self.source, self.page = self.folder / "clips.json", self.folder / "page.html"

    @property
    def browser(self) -> Browser:
        return shared_browser()

    def animc(self, *arguments: Any, status: int = 0) -> subprocess.CompletedProcess[str]:
        result = subprocess.run([os.environ["ANIMC"], *arguments], capture_output=True, encoding="utf-8")
        self.assertEqual(result.returncode, status, result.stderr)
        return result

    def show(self, clips: Any, address: str = "t=0") -> None:
        """Opens the preview of some clips. The test fails if the page throws, logs an error or fetches anything."""
        self.source.write_text(json.dumps(clips))
        self.animc("preview", self.source, "-o", self.page)
        self.browser.open(f"{self.page.as_uri()}#{address}")
        self.addCleanup(self.check_page_kept_quiet)

    def check_page_kept_quiet(self) -> None:
        self.assertEqual(self.browser.events("Runtime.exceptionThrown"), [])
        self.assertEqual([log for log in self.browser.events("Log.entryAdded") if log["entry"]["level"] == "error"], [])
        requests = {event["request"]["url"] for event in self.browser.events("Network.requestWillBeSent")}
        self.assertEqual(requests, {self.page.as_uri()})

    def text(self, selector: str) -> str:
        return self.browser.texts(selector)[0]

    def time(self) -> float:
        return self.browser.evaluate("document.querySelector('#time').valueAsNumber")

    def values_at(self, times: list[float]) -> list[list[str]]:
        """Enters each time, and reads the rows in sight."""
        return self.browser.evaluate(f"""{times}.map((ms) => {{
            Object.assign(document.querySelector("#time"), {{ value: ms }}).dispatchEvent(new Event("input"));
            return [...document.querySelectorAll("#tracks .value")].map((cell) => cell.textContent);
        }})""")

    def run_at(self, clip: str, times: list[float]) -> list[dict[str, Any]]:
        """What `animc run` says at each position."""
        blob, script = self.folder / "clips.bin", self.folder / "script.txt"
        self.animc(self.source, "-o", blob)
        script.write_text(json.dumps({"steps": [["play", clip, {"loop": "once"}], *(["seek", ms] for ms in times)]}))
        return [json.loads(line) for line in self.animc("run", blob, script).stdout.splitlines()[1:]]

    def find_color(self, color: tuple[int, int, int], canvas: str = "#stage") -> Any:
        """The bounds of a canvas's pixels of that colour, and its size, or None if there are none."""
        return self.browser.evaluate(f"""(() => {{
            const canvas = document.querySelector({json.dumps(canvas)}), {{ width, height }} = canvas;
            const data = canvas.getContext("2d").getImageData(0, 0, width, height).data;
            const box = {{ left: width, right: -1, top: height, bottom: -1, width, height }};
            for (let at = 0; at < width * height; ++at) {{
                if ({[*color, 255]}.some((level, channel) => data[4 * at + channel] !== level)) continue;
                const x = at % width, y = (at - x) / width;
                Object.assign(box, {{ left: Math.min(box.left, x), right: Math.max(box.right, x), bottom: y }});
                box.top = Math.min(box.top, y);
            }}
            return box.right < 0 ? null : box;
        }})()""")
