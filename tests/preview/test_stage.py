"""What is drawn."""
import json
from typing import Any

from page_case import KNIGHT, PageCase, keys

RED, GREEN = (255, 0, 0), (0, 255, 0)


def held(target: str, kind: str, value: Any) -> dict[str, Any]:
    return {"target": target, "type": kind, "keys": keys((0, value))}


class Stage(PageCase):
    def centre(self, color: tuple[int, int, int]) -> tuple[float, float]:
        box = self.find_color(color)
        return (box["left"] + box["right"]) / 2, (box["top"] + box["bottom"]) / 2

    def test_the_view_fits_the_motion_at_any_scale(self) -> None:
        for start, distance in ((0, 200), (1e6, 50000), (-300, 90)):
            self.show({"clip": {"duration": 100, "tracks": [
                held(".", "color", RED), {"type": "x", "keys": keys((0, start), (100, start + distance))}]}})
            first = self.find_color(RED)
            self.browser.press("End")
            last = self.find_color(RED)
            self.assertTrue(0 < first["left"] < first["width"] / 8, first)
            self.assertTrue(last["width"] * 7 / 8 < last["right"] < last["width"] - 1, last)
            self.assertGreater(last["right"] - last["left"], 20)

    def test_parts_hang_from_joints_over_the_rest_pose(self) -> None:
        self.show({
            "a/RESET": {"duration": 1, "tracks": [held("hub", "color", GREEN), held("arm/hand", "color", RED),
                                                  held("arm/hand", "x", 60), held("arm", "rotation", 3)]},
            "a/swing": {"duration": 100, "tracks": [
                {"target": "arm", "type": "rotation", "keys": keys((0, 0), (100, 1.5708))}]}}, "clip=a/swing&t=0")
        (hub_x, hub_y), (x, y) = self.centre(GREEN), self.centre(RED)
        reach = x - hub_x
        self.assertGreater(reach, 100)
        self.assertAlmostEqual(y, hub_y, delta=1)
        self.browser.press("End")
        x, y = self.centre(RED)
        self.assertAlmostEqual(x, hub_x, delta=1)
        self.assertAlmostEqual(y, hub_y + reach, delta=2)

    def test_targets_without_positions_do_not_hide_each_other(self) -> None:
        self.show({"clip": {"duration": 100, "tracks": [
            held("a", "color", RED), held("b", "color", GREEN), held("c", "rotation", 0)]}})
        self.assertLess(self.find_color(RED)["right"], self.find_color(GREEN)["left"])

    def test_scale_and_visibility(self) -> None:
        self.show({"clip": {"duration": 100, "tracks": [
            held(".", "color", RED), held(".", "scale", [3, 1]), {"type": "visible", "keys": keys((100, False))}]}})
        box = self.find_color(RED)
        self.assertAlmostEqual((box["right"] - box["left"]) / (box["bottom"] - box["top"]), 3, delta=0.15)
        self.browser.press("End")
        self.assertIsNone(self.find_color(RED))

    def test_extreme_clips_open_and_take_every_key(self) -> None:
        huge = [{"target": target, "type": kind, "keys": keys((0, -3e38), (10, 3e38))}
                for target in ("a", "a/b", "a/b/c") for kind in ("position", "scale", "rotation")]
        clips = {"empty": {"duration": 5}, "huge": {"duration": 10, "speed": 1e30, "loop": True, "tracks": huge},
                 "instant": {"duration": 1e-9, "tracks": [held(".", "x", 1), {"type": "sprite", "fps": 9, "to": 3}]},
                 "no size": {"duration": 10, "speed": 0, "tracks": [held(".", "scale", 0)]},
                 "tiny": {"duration": 10, "tracks": [{"type": "x", "keys": keys((0, 0), (10, 1e-44, "backOut"))}]}}
        self.show(clips)
        for name in clips:
            self.assertEqual(self.text("#clip-name"), name)
            self.browser.press(" ")
            self.browser.next_frame()
            self.browser.press("+", ".", "-", "End")
            self.assertEqual(self.time(), round(clips[name]["duration"]))
            self.assertNotIn("NaN", "".join(self.browser.texts("#tracks .value")))
            self.browser.press("ArrowDown")

    def test_the_knight_flashes_when_hit(self) -> None:
        self.show(json.loads(KNIGHT.read_text()), "clip=knight/hit&t=0")
        tabard = (0x3D, 0x74, 0xE8)
        self.assertIsNotNone(self.find_color(tabard))
        self.values_at([80])
        self.assertIsNone(self.find_color(tabard))
        self.assertIsNotNone(self.find_color((0x3D, 0x19, 0x33)))

    def test_lanes_show_keys_and_events_under_the_playhead(self) -> None:
        self.show({"clip": {"duration": 1000, "events": [{"at": 700, "name": "hit"}],
                            "tracks": [{"type": "x", "keys": keys((700, 1))}]}}, "t=700")
        playhead = self.browser.evaluate("""document.querySelector("#playhead").getBoundingClientRect().x + 1 -
                                            document.querySelector("#ruler").getBoundingClientRect().x""")
        key = self.find_color((0xDF, 0xE5, 0xF2), "#tracks canvas")
        self.assertAlmostEqual((key["left"] + key["right"]) / 2, playhead, delta=1.5)
        self.assertAlmostEqual(self.find_color((0xF2, 0xC1, 0x4E), "#events")["left"], playhead - 4, delta=1.5)
