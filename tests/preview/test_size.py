"""Large builds give a bounded page that says what it leaves out."""
import random
from typing import Any

from page_case import PageCase, keys

DAY = 86_400_000


def wobble(target: str, rng: random.Random) -> dict[str, Any]:
    return {"type": "x", "target": target,
            "keys": keys(*((ms, rng.randrange(100), "elasticOut") for ms in range(0, 1001, 250)))}


class Size(PageCase):
    def test_a_thousand_clips_keep_full_detail(self) -> None:
        rng = random.Random(1)
        self.show({f"clip{index}": {"duration": 1000, "tracks": [wobble("a", rng)]} for index in range(1000)})
        self.assertEqual(self.text("#clip-count"), "1,000 clips")
        self.assertLess(len(self.browser.texts("#clip-list .row")), 40)
        self.browser.evaluate("document.querySelector('#clip-list').scrollTop = 1e6")
        self.browser.next_frame()
        self.browser.click("#clip-999")
        self.assertEqual((self.text("#clip-name"), self.text("#notice")), ("clip999", ""))

    def test_many_tracks_share_the_page_and_keep_their_keys(self) -> None:
        rng = random.Random(1)
        self.show({f"rig{index}": {"duration": 1000, "tracks": [wobble(f"part{part}", rng) for part in range(50)]}
                   for index in range(1000)}, "clip=rig500&t=0")
        self.assertLess(self.page.stat().st_size, 30e6)
        self.assertIn("Detail is reduced", self.text("#notice:not([hidden])"))
        times = [0, 250, 500, 750, 1000]
        self.assertEqual([float(row[3]) for row in self.values_at(times)],
                         [p["targets"]["part3"]["x"] for p in self.run_at("rig500", times)])

    def test_a_spike_among_very_many_keys_survives(self) -> None:
        values = [(ms, 500 if ms == 123_457 else ms % 7) for ms in range(200_000)]
        self.show({"clip": {"duration": 200_000, "tracks": [{"type": "x", "keys": keys(*values)}]}}, "t=123457")
        self.assertLess(self.page.stat().st_size, 1e6)
        self.assertEqual(self.browser.texts("#tracks .reduced .value"), ["500"])

    def test_a_day_of_frames_and_events(self) -> None:
        self.show({"clip": {"duration": DAY, "events": [{"at": ms, "name": "tick"} for ms in range(0, DAY, 10_000)],
                            "tracks": [{"type": "sprite", "fps": 60, "to": 7},
                                       {"type": "sprite", "target": "open", "fps": 1e6},
                                       {"type": "x", "keys": keys((0, 0), (DAY - 1000, 5, "step"))}]}})
        self.assertLess(self.page.stat().st_size, 2e6)
        self.assertIn("2 tracks (≈), 2,000 events of 8,640", self.text("#notice"))
        self.assertEqual([float(row[2]) for row in self.values_at([DAY - 1100, DAY - 1000])], [0, 5])

    def test_a_long_cycle_with_reduced_detail_still_goes_through_its_frames(self) -> None:
        self.show({"clip": {"duration": DAY, "tracks": [{"type": "sprite", "fps": 60, "to": 7}]}})
        frames = {row[0] for row in self.values_at(list(range(0, DAY, DAY // 97)))}
        self.assertEqual(frames, set("01234567"))
