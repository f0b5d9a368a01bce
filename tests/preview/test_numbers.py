"""The timeline's numbers against `animc run`."""
import random
import struct
from typing import Any

from page_case import PageCase, keys

FAMILIES = ["quad", "cubic", "quart", "quint", "sine", "expo", "circ", "back", "elastic", "bounce"]
EASES = [family + way for family in FAMILIES for way in ("In", "Out", "InOut")]
EASES += ["linear", "step", "steps(23)", "steps(46)", "cubic-bezier(0.9,-0.8,0.1,1.8)"]
# Of a track's range: the documented error of the samples, and the rounding of the text.
TOLERANCE = 0.0025 + 0.001


def float32(number: Any) -> float:
    return struct.unpack("f", struct.pack("f", float(number)))[0]


class Numbers(PageCase):
    def check_close(self, shown: list[float], played: list[float], slack: float = 0) -> None:
        self.assertGreater(max(played), min(played))
        worst = max(abs(a - b) for a, b in zip(shown, played))
        self.assertLessEqual(worst, TOLERANCE * (max(played) - min(played)) + slack)

    def check_value_tracks(self, tracks: list[dict[str, Any]]) -> None:
        named = [{"type": "value", "name": f"v{index}", **track} for index, track in enumerate(tracks)]
        self.show({"clip": {"duration": 1000, "tracks": named}})
        rng = random.Random(1)
        times = [0, 1000, *(round(rng.uniform(0, 1000), 3) for _ in range(300))]
        shown, played = self.values_at(times), self.run_at("clip", times)
        for index, track in enumerate(tracks):
            with self.subTest(track=track):
                self.check_close([float(row[index]) for row in shown], [p["values"][f"v{index}"] for p in played])

    def test_every_ease(self) -> None:
        for first in range(0, len(EASES), 7):
            self.check_value_tracks([{"keys": keys((0, -3), (1000, 250, ease))} for ease in EASES[first:first + 7]])

    def test_random_tracks(self) -> None:
        rng = random.Random(2)
        for _ in range(3):
            self.check_value_tracks([{"keys": keys(*((rng.randrange(1000), rng.randrange(100), rng.choice(EASES))
                                                     for _ in range(4)), (0, 0), (1000, 100))} for _ in range(7)])

    def test_seams_moduli_and_handles(self) -> None:
        self.check_value_tracks([
            {"wrap": True, "keys": keys((300, 1, "backInOut"), (600, 9, "bounceOut"))},
            {"modulo": 10, "keys": keys((0, 0), (1000, 230))},
            {"keys": [{"t": 0, "v": 5, "out": {"t": 300, "v": 40}}, {"t": 1000, "v": 5, "in": {"t": -300, "v": -40}}]},
            {"keys": keys((0, 1e-9), (1000, 3e-9, "sineInOut"))},
            {"keys": keys((0, -3e38), (1000, 3e38, "quadIn"))},
        ])

    def test_node_channels(self) -> None:
        self.show({"clip": {"duration": 600, "tracks": [
            {"type": "position", "keys": keys((0, [0, 40]), (250, [-80, 7], "backOut"), (600, [5, 5], "circIn"))},
            {"type": "scale", "axis": "y", "target": "arm", "keys": keys((100, 1), (500, 2, "elasticOut"))},
            {"type": "rotation", "target": "arm", "keys": keys((0, 0), (600, 7, "bounceOut"))},
            {"type": "alpha", "keys": keys((0, 0), (600, 1, "backInOut"))},
            {"type": "color", "keys": keys((0, "#00ff4010"), (600, "#ff00c0ff", "elasticOut"))},
        ]}})
        self.assertEqual(self.browser.texts("#tracks .target"), ["", "arm", "arm", "", ""])
        self.assertEqual(self.browser.texts("#tracks .property"), ["position", "scale_y", "rotation", "alpha", "color"])
        times = [index * 3.0 for index in range(201)]
        shown = [[*map(float, ", ".join(row[:4]).split(", ")), *bytes.fromhex(row[4][1:])]
                 for row in self.values_at(times)]
        played = [[p["node"]["x"], p["node"]["y"], p["targets"]["arm"]["scale_y"], p["targets"]["arm"]["angle"],
                   p["node"]["alpha"], *p["node"]["color"]] for p in self.run_at("clip", times)]
        for channel in range(9):
            with self.subTest(channel=channel):
                self.check_close([row[channel] for row in shown], [row[channel] for row in played], channel >= 5)

    def test_keys_and_jumps_are_exact(self) -> None:
        self.show({"clip": {"duration": 900, "tracks": [{"type": "x", "keys": keys(
            (0, 0.1), (123.456, 1234.5677, "sineIn"), (400, -7.000001, "step"),
            (700, -7.000001), (700, -1000.0001))}]}})
        times = [0, 123.456, 400, 700]
        self.assertEqual([float32(row[0]) for row in self.values_at(times)],
                         [float32(p["node"]["x"]) for p in self.run_at("clip", times)])
        self.assertEqual(self.values_at([399.999, 699.999]), [["1235"], ["-7"]])

    def test_frames_switches_and_labels(self) -> None:
        self.show({"clip": {"duration": 1000, "tracks": [
            {"type": "sprite", "target": "cycle", "fps": 40, "from": 2, "to": 3},
            {"type": "sprite", "target": "once", "fps": 20, "to": 5, "once": True},
            {"type": "sprite", "target": "open", "fps": 25},
            {"type": "sprite", "target": "keyed", "keys": keys((0, 0), (1000, 9, "elasticOut"))},
            {"type": "bool", "name": "armed", "keys": keys((100, True), (125, False))},
            {"type": "enum", "name": "phase", "keys": keys((50, "up"), (75, "down"), (1000, "up"))},
            {"type": "visible", "keys": keys((0, False), (500, True))},
        ]}})
        times = sorted([*range(0, 1001, 5), *(ms - 0.001 for ms in range(25, 1001, 25))])
        words = {True: "true", False: "false", None: "–"}
        played = [[*(str(p["targets"][name]["frame"]) for name in ("cycle", "once", "open", "keyed")),
                   words[p["values"].get("armed")], p["values"].get("phase", "–"), words[p["node"]["visible"]]]
                  for p in self.run_at("clip", times)]
        self.assertEqual(self.values_at(times), played)
        self.assertEqual(self.text("#notice"), "")
