"""The page's poses and events are those of `animc run`."""
import struct

from page_case import PUPPET, Keys, PageCase, browser, keys, webdriver

FRAME = 1000 / 60
SWAY = {"duration": 100, "tracks": [{"type": "position", "keys": keys((0, [0, 5]), (100, [30, -9], "backOut"))}],
        "events": [{"at": 0, "name": "start"}, {"at": 30, "name": "early"}, {"at": 100, "name": "end"}],
        "windows": [{"name": "late", "from": 60, "to": 100}]}


def singles(numbers):
    return [struct.unpack("f", struct.pack("f", number))[0] for number in numbers]


class Playback(PageCase):
    def assert_pose(self, line):
        quads, world = self.evaluate("[preview.session.player.quads(), preview.session.player.world()]")
        self.assertEqual([(quad["rect"], singles(quad["corners"]), quad["color"]) for quad in quads],
                         [(quad["rect"], singles(quad["corners"]), quad["color"]) for quad in line["quads"]])
        self.assertEqual(singles(world[2]), singles(line["world"]["body/arm"]))
        self.assertEqual(self.texts("#inside li"), line["inside"])

    def test_poses_at_typed_times(self):
        self.show(PUPPET, "t=0")
        for clip, times in {"swing": [0, 99.5, 100, 300, 400], "walk": [125, 333.3, 500]}.items():
            self.click_clip(clip)
            for time, line in zip(times, self.run_script([["play", clip], *(["seek", time] for time in times)], "puppet")[1:]):
                self.go_to(time)
                self.assert_pose(line)

    def test_events_and_windows_through_a_loops_end_and_on_a_ping_pongs_way_back(self):
        for loop in ("loop", "pingpong"):
            self.show({"sway": {**SWAY, "loop": loop}}, "t=0")
            heard = []
            for step, line in enumerate(self.run_script([["play", "sway"]] + [["advance", FRAME]] * 14)):
                if step > 0:
                    self.press(Keys.ARROW_RIGHT)
                heard = [event["name"] for event in reversed(line["events"])] + heard
                shown = self.texts("#reports .event b")
                self.assertEqual(shown, heard[:len(shown)], (loop, step))
                self.assertGreaterEqual(len(shown), len(line["events"]))
                self.assertEqual(self.texts("#inside li"), line["inside"])
                self.assertAlmostEqual(float(self.time()), line["time"], 3)
                for value, channel in zip(self.texts("#tracks .pair .value"), "xy", strict=True):
                    self.assertAlmostEqual(float(value), line["node"][channel], delta=0.00051)

    def test_a_layer_with_a_mask_and_a_strength_on_a_flipped_rig(self):
        self.show(PUPPET, "clip=idle&t=150")
        self.click("#add-layer")
        self.choose("Clip", "swing")
        self.choose("Mask", "arms")
        self.find("[aria-label=Strength]").click()
        self.click("#flip")
        strength = self.find("[aria-label=Strength]").get_property("valueAsNumber")
        self.assertAlmostEqual(strength, 0.5, delta=0.05)
        on_layer = [["layer", "a", call] for call in (["mask", "arms"], ["strength", strength], ["play", "swing"], ["seek", 150])]
        steps = [["place", {"scale_x": -1}], ["play", "idle"], *on_layer, ["seek", 150]]
        self.assert_pose(self.run_script(steps, "puppet")[-1])
        self.click(".layer button")
        self.assert_pose(self.run_script([*steps[:2], ["seek", 150]], "puppet")[-1])

    def test_dragging_a_blend(self):
        self.show(PUPPET, "clip=move&t=500")
        self.assertEqual(self.text("#duration"), "/ 1000 ms")
        pad = self.find(".blend canvas")
        webdriver.ActionChains(browser(), duration=0).click_and_hold(pad).move_by_offset(pad.size["width"] // 2, 0).release().perform()
        self.frame()
        self.assertEqual((self.text(".blend output"), self.text("#duration"), self.time()), ("100", "/ 500 ms", "250"))
        self.assert_pose(self.run_script([["set", "speed", 100], ["play", "move"], ["seek", 250]], "puppet")[-1])

    def test_a_click_crossfades(self):
        self.show(PUPPET, "clip=idle&t=500")
        # The page's own frames come at any time, so the test makes the one that it looks at.
        self.evaluate("""(preview.session.playing = true, document.querySelector("#clip-3").click(),
                          preview.session.tick(120), preview.session.playing = false)""")
        self.frame()
        self.assertEqual(self.text("#clip-name"), "swing")
        steps = [["play", "idle"], ["seek", 500], ["crossfade", "swing", 200], ["advance", 120]]
        self.assert_pose(self.run_script(steps, "puppet")[-1])

    def test_a_clip_that_plays_once_goes_on_to_its_next_and_starts_again(self):
        self.show({"a": {**SWAY, "next": "b"}, "b": {"duration": 50, "loop": True, "events": [{"at": 0, "name": "later"}]}})
        self.wait_until("document.querySelector('#reports .source')?.textContent === 'b'")
        self.wait_until("preview.session.player.state().clip.name === 'a'")
