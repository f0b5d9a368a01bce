"""The keyboard, the fields and the address."""
from page_case import PUPPET, Keys, PageCase, browser, keys, webdriver

RAMP = {"duration": 1000, "loop": True, "tracks": [{"type": "x", "keys": keys((0, 0), (400, 4), (1000, 10))}],
        "events": [{"at": 700, "name": "ping"}]}
CLIPS = {name: RAMP for name in ("hero/run", "hero/run_fast", "Run away", "run", "slime/hop")}


class Controls(PageCase):
    def tab_to(self, selector):
        for _ in range(30):
            self.press(Keys.TAB)
            if self.evaluate("document.activeElement.matches(arguments[0])", selector):
                return
        self.fail(f"Tab never reaches {selector}")

    def test_the_keyboard_alone(self):
        self.show(PUPPET)
        self.press(" ", Keys.ARROW_DOWN, Keys.ARROW_DOWN, Keys.ARROW_DOWN)
        self.assertEqual((self.text("#play"), self.text("#clip-name"), self.time()), ("Play", "swing", "0"))
        for stroke, time in [(".", "100"), (".", "200"), (Keys.ARROW_RIGHT, "216.667"), (",", "200"), (Keys.END, "400"),
                             (Keys.ARROW_RIGHT, "400"), (Keys.ARROW_LEFT, "383.333"), (Keys.HOME, "0"), (Keys.ARROW_LEFT, "0")]:
            self.press(stroke)
            self.assertEqual(self.time(), time)
        self.press("/", "move", Keys.ENTER, "]", "l", Keys.ARROW_DOWN, Keys.ARROW_DOWN, Keys.TAB, Keys.ARROW_DOWN, Keys.TAB, Keys.HOME)
        self.tab_to("[aria-label=speed]")
        self.press(Keys.END, Keys.ESCAPE)
        self.wait_until("location.hash.endsWith('speed=2&search=move&set.speed=100&layer=swing&mask=arms&strength=0')")
        self.press("?")
        self.assertTrue(self.find("#keys").is_displayed())
        self.press(Keys.ESCAPE, " ")
        self.assertEqual(self.text("#play"), "Pause")

    def test_controls_give_the_keys_back(self):
        self.show(CLIPS, "t=0")
        uses = [lambda: self.choose("Speed", "2×"), lambda: self.click("#scrub"), lambda: self.click("#paths"),
                lambda: (self.click("#time"), self.press("5", Keys.ENTER))]
        for use, name in zip(uses, ["hero/run_fast", "run", "Run away", "slime/hop"], strict=True):
            use()
            self.press(Keys.ARROW_DOWN, " ")
            self.assertEqual((self.text("#clip-name"), self.text("#play")), (name, "Pause"))
            self.press(" ")
        self.assertEqual(self.find("#speed").get_property("value"), "2")

    def test_the_time_field_shows_the_time_that_was_taken(self):
        self.show(CLIPS, "t=0")
        for typed, shown in [("250.5", "250.5"), ("soon", "250.5"), ("99999", "1000"), ("2000", "1000"), ("-5", "0")]:
            self.go_to(typed)
            self.assertEqual(self.time(), shown)

    def test_enter_goes_to_the_exact_name(self):
        self.show(CLIPS, "clip=hero/run_fast&t=0")
        for typed, name in [("hero/run", "hero/run"), ("run", "run"), ("RUN AWAY", "Run away"), ("ho sl", "slime/hop")]:
            self.press("/", typed, Keys.ENTER)
            self.assertEqual(self.text("#clip-name"), name)
        self.assertEqual(self.text("#clip-count"), "1 of 5 clips")

    def test_a_zoomed_timeline_pans(self):
        self.show(CLIPS, "t=0")
        self.press("+")
        self.assertNotIn("300", self.written("#ruler", lambda: self.press("+")))
        self.assertIn("300", self.written("#ruler", lambda: self.press(Keys.PAGE_DOWN)))
        ruler = webdriver.common.actions.wheel_input.ScrollOrigin.from_element(self.find("#ruler"))
        webdriver.ActionChains(browser(), duration=0).scroll_from_origin(ruler, 300, 0).perform()
        self.wait_until("preview.timeline.start > 0.125")
        self.assertIn("500", self.written("#ruler", lambda: self.click("#pan")))
        self.assertFalse(self.find("#playhead").is_displayed())
        self.click("#ruler")
        self.assertAlmostEqual(float(self.time()), 500, delta=10)

    def test_a_reload_keeps_the_clip_time_speed_zoom_and_search(self):
        self.show(CLIPS, "t=0")
        self.press("/", "hero fast", Keys.ENTER, "t", "333.25", Keys.ENTER, "[", "[", "[", "+", "+", Keys.PAGE_DOWN)
        shown = lambda: (self.text("#clip-name"), self.find("#speed").get_property("value"), self.text("#zoom"),
                         self.find("#search").get_property("value"), self.text("#clip-count"))
        start = self.evaluate("preview.timeline.start")
        self.reload()
        self.assertEqual(shown(), ("hero/run_fast", "0.1", "zoom 4×", "hero fast", "1 of 5 clips"))
        self.assertEqual((self.time(), self.text("#play"), self.evaluate("preview.timeline.start")), ("333.25", "Play", start))
        self.press(" ")
        self.reload()
        self.assertEqual(self.text("#play"), "Pause")
        self.assertGreater(float(self.time()), 333)

    def test_an_address_with_an_unknown_clip_says_so(self):
        self.show(CLIPS, "clip=hero/fly&t=soon&zoom=-3&speed=7")
        self.assertEqual(self.text("#problem"), "This build has no clip named “hero/fly”.")
        self.evaluate("location.hash = 'clip=run&t=5'")
        self.wait_until("document.querySelector('#time').value === '5'")
        self.assertEqual((self.text("#clip-name"), self.find("#problem").is_displayed()), ("run", False))
