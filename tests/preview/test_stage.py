"""What is drawn."""
from page_case import BLUE, GREEN, PUPPET, RED, PageCase, keys

JOINTS = {"rigs": {"stick": {"parts": [{"name": "hip", "position": [0, -30]}, {"name": "hip/hand", "position": [60, 0]}]}},
          "clips": {"wave": {"duration": 100, "tracks": [
              {"type": "rotation", "target": "hip", "keys": keys((0, 0), (100, 1.5707963))}]}}}


class Stage(PageCase):
    def test_the_art_lies_where_its_quads_say(self):
        self.show(PUPPET, "clip=swing&t=0")
        red, (middle, top, right, bottom), blue = map(self.painted, (RED, GREEN, BLUE))
        pixel = (right - middle) / 8
        self.assertEqual(bottom - top, 16 * pixel)
        self.assertEqual(blue, [middle - 8 * pixel, top - 4 * pixel, middle, top + 4 * pixel])
        self.assertEqual(red, [middle - 8 * pixel, top + 4 * pixel, middle, bottom], "the axe covers the rest")
        self.press("f")
        self.assertLess(self.painted(GREEN)[0], self.painted(RED)[0])

    def test_a_colour_multiplies_the_picture(self):
        tint = {"duration": 1, "tracks": [{"type": "color", "target": "body", "keys": keys((0, [100, 200, 50]))}]}
        self.show({**PUPPET, "clips": {"tint": tint}}, "t=0")
        self.assertTrue(all(map(self.painted, [(100, 0, 0), (0, 200, 0), (0, 0, 50)])))
        self.assertIsNone(self.painted(RED))

    def test_bones_come_on_request(self):
        self.show(PUPPET, "clip=swing&t=0")
        self.assertNotIn("arm", self.written("#stage", lambda: self.press("p")))
        self.assertIn("arm", self.written("#stage", lambda: self.press("b")))

    def test_a_rig_with_no_pictures_shows_its_named_joints(self):
        self.show(JOINTS, "t=0")
        self.assertIn("no pictures", self.text("#notice"))
        start, end = (self.written("#stage", lambda: self.go_to(time)) for time in (0, 100))
        unit = (start["root"][1] - start["hip"][1]) / 30
        for places, (right, down) in ((start, (60, 0)), (end, (0, 60))):
            self.assertAlmostEqual((places["hand"][0] - places["hip"][0]) / unit, right, 2)
            self.assertAlmostEqual((places["hand"][1] - places["hip"][1]) / unit, down, 2)

    def test_the_choice_of_rig(self):
        twin = {"parts": [{"name": "body", "sheet": "axe"}]}
        self.show({**PUPPET, "rigs": {**PUPPET["rigs"], "twin": twin}}, "clip=swing&t=0")
        self.choose("Rig", "twin")
        self.click_clip("idle")
        self.assertEqual((self.painted(RED), self.text("#notice")), (None, ""))
        self.assertTrue(self.painted(BLUE))
        self.choose("Rig", "none (boxes)")
        self.assertIsNone(self.painted(BLUE))
        self.assertRegex(self.text("#notice"), "No rig.*box")

    def test_a_missing_image_is_named(self):
        (self.folder / "axe.png").unlink()
        self.show(PUPPET, "clip=swing&t=0")
        self.assertRegex(self.text("#notice"), "cannot be read: axe.png$")
        self.assertTrue(self.painted(RED))

    def test_builds_with_no_clips(self):
        self.show({"sheets": PUPPET["sheets"], "rigs": PUPPET["rigs"]})
        self.assertTrue(self.painted(RED))
        self.show({"sheets": PUPPET["sheets"]})
        self.assertIn("no clip", self.text("#notice"))

    def test_a_spike_among_very_many_keys_shows_in_its_lane(self):
        values = [(ms, 500 if ms == 12_345 else 0) for ms in range(20_000)]
        self.show({"clip": {"duration": 20_000, "tracks": [{"type": "x", "keys": keys(*values)}]}}, "t=12345")
        self.assertEqual(self.texts("#tracks .value"), ["500"])
        _, top, _, bottom = self.painted((), "#tracks canvas")
        self.assertGreater(bottom - top, 15)
