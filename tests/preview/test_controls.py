"""Keyboard, mouse and playback."""
from page_case import PageCase, keys

CLIPS = {
    "hero/run": {"duration": 1000, "loop": "loop", "events": [{"at": 450, "name": "step", "data": {"foot": 1}}],
                 "tracks": [{"type": "x", "keys": keys((0, 0), (300, 30), (1000, 100))}]},
    "hero/jump": {"duration": 1000, "speed": 2},
    "door": {"duration": 1000, "loop": "pingpong"},
}

# Replaces the browser's frames and clock with `frame(ms)`.
MANUAL_FRAMES = """{
    let now = 0, waiting;
    performance.now = () => now;
    window.requestAnimationFrame = (callback) => ((waiting = callback), 1);
    window.cancelAnimationFrame = () => (waiting = undefined);
    window.frame = (ms) => ((now += ms), waiting?.(now));
}"""


class Controls(PageCase):
    def times_after(self, *frames: int) -> list[float]:
        return [(self.browser.evaluate(f"frame({ms})"), self.time())[1] for ms in frames]

    def test_it_plays_when_opened(self) -> None:
        self.show({"long": {"duration": 3_600_000}}, "")
        before = self.time()
        self.browser.next_frame()
        self.assertGreater(self.time(), before)

    def test_loop_modes_and_speeds(self) -> None:
        self.show(CLIPS, "clip=door&t=0")
        self.browser.evaluate(MANUAL_FRAMES)
        self.browser.click("#play")
        self.assertEqual(self.times_after(800, 500, 800), [800, 700, 100])
        self.browser.press("ArrowDown")
        self.assertEqual(self.times_after(300, 300, 400, 400), [600, 1000, 1000, 0])
        self.browser.press("ArrowDown")
        self.assertEqual(self.times_after(800, 500), [800, 300])
        self.browser.evaluate("document.querySelector('#speed').value = '0.25'")
        self.assertEqual(self.times_after(400), [400])
        self.browser.press(" ")
        self.assertEqual(self.times_after(400), [400])
        self.assertEqual(self.text("#play"), "Play")

    def test_keys_step_through_time(self) -> None:
        self.show(CLIPS, "clip=hero/run&t=0")
        for key, time in ((".", 300), (".", 450), (".", 1000), (".", 1000), (",", 450), ("Home", 0),
                          ("ArrowLeft", 0), ("ArrowRight", 16.667), ("End", 1000)):
            self.browser.press(key)
            self.assertEqual(self.time(), time, key)

    def test_the_last_event_is_shown(self) -> None:
        self.show(CLIPS, "clip=hero/run&t=449")
        self.assertTrue(self.browser.evaluate("document.querySelector('#last-event').hidden"))
        self.browser.press(".")
        self.assertEqual(self.browser.texts("#last-event:not([hidden]) :is(b, code)"), ["step", '{"foot":1}'])

    def test_scrubbing_and_zoom(self) -> None:
        self.show(CLIPS, "clip=hero/run&t=0")
        self.browser.click("#scrub", 0.5)
        self.assertAlmostEqual(self.time(), 500, delta=5)
        self.browser.press("Home", "+", "+")
        self.browser.click("#tracks canvas", 0.5)
        self.assertAlmostEqual(self.time(), 125, delta=1)
        self.assertAlmostEqual(float(self.text("#tracks .value")), 12.5, delta=0.2)

    def test_a_time_can_be_typed(self) -> None:
        self.show(CLIPS, "clip=hero/run")
        self.browser.evaluate("document.querySelector('#time').focus(), document.querySelector('#time').select()")
        self.browser.press(*"650.5")
        self.assertEqual(self.time(), 650.5)
        self.assertAlmostEqual(float(self.text("#tracks .value")), 65.05, delta=0.06)

    def test_search(self) -> None:
        self.show(CLIPS)
        self.browser.press("/", *"HERO u")
        self.assertEqual(self.browser.texts("#clip-list .name"), ["hero/jump", "hero/run"])
        self.browser.press("n", "Enter")
        self.assertEqual((self.text("#clip-name"), self.text("#clip-count")), ("hero/run", "1 of 3 clips"))
        self.browser.press("/", *"nothing", "Enter", "ArrowDown")
        self.assertEqual((self.browser.texts("#clip-list .name"), self.text("#clip-name")), ([], "hero/run"))

    def test_a_reload_keeps_the_clip(self) -> None:
        self.show(CLIPS)
        self.browser.click("#clip-list .row:nth-child(2)")
        self.browser.open(self.browser.evaluate("location.href"))
        self.assertEqual(self.text("#clip-name"), "hero/jump")
