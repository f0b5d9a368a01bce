"""Whatever a build says stays text, and can be read."""
import json

from page_case import Keys, PageCase, browser, keys

TEXTS = ["</script><script>window.ran = 1</script>", "<!--<script>", "<img src=x onerror='window.ran = 1'>",
         "line\u2028and\u2029paragraph", "tab\tnew\nline\r", "__proto__", "constructor", "\"'\\&amp;${1}%{}",
         "герой/бег 🗡", "/a//b/", "bell\x07", "\ufeffmark"]
LATE = [{"at": 99, "name": "late"}]
SCENE = """[gd_scene format=3]

[sub_resource type="Animation" id="a"]
length = 1.0
tracks/0/type = "position_3d"
tracks/0/path = NodePath("Ghost")
tracks/0/keys = PackedFloat32Array(0, 1, 0, 0, 0)

[sub_resource type="Animation" id="b"]
length = 1.0

[sub_resource type="AnimationLibrary" id="c"]
_data = { "faulty": SubResource("a"), "sound": SubResource("b") }

[node name="Root" type="Node2D"]

[node name="Player" type="AnimationPlayer" parent="."]
libraries = { "": SubResource("c") }
"""


class Text(PageCase):
    def test_names_and_data(self):
        self.show([{"name": text, "duration": 10, "next": text,
                    "events": [{"at": 0, "name": text, "call": text, "data": {text: text}}],
                    "tracks": [{"type": "x", "target": text, "keys": keys((0, 1))},
                               {"type": "enum", "name": text, "keys": keys((0, text))}]} for text in TEXTS], "t=0")
        seen = []
        for _ in TEXTS:
            text = self.text("#clip-name")
            seen.append(text)
            self.assertEqual(self.text("#clip-list [aria-selected=true] .name"), text)
            self.assertEqual(self.texts("#tracks :is(.target, .property, .value)"), [text, "x", "1", "", text, text])
            self.assertEqual((self.text("#reports b"), self.text("#reports .hook")), (text, f"calls {text}"))
            self.assertEqual(json.loads(self.text("#reports code")), {text: text})
            self.assertTrue(self.text("#clip-facts").endswith(f"next {text}"))
            self.press(Keys.ARROW_DOWN)
        self.assertCountEqual(seen, TEXTS)
        self.assertEqual(self.evaluate("[window.ran ?? 0, document.images.length]"), [0, 0])

    def faults_by_clip(self):
        found = {}
        for name in self.texts("#clip-list .name"):
            self.click_clip(name)
            found[name] = [place.split("[")[1][:-1] for place in self.texts("#fault-list .fault small")]
        return found

    def test_each_clip_shows_its_own_warnings(self):
        self.show([{"duration": 10, "name": "a"}, {"events": LATE, "duration": 10, "name": "b"},
                   {"name": "c", "duration": 10}, {"name": "d", "duration": 10, "tracks": [{"type": "x", "keys": []}]}], "t=0")
        self.assertEqual(self.faults_by_clip(), {"a": [], "b": ["time-clamped"], "c": [], "d": ["empty-track"]})
        self.assertEqual((len(self.texts("#clip-list .mark")), self.text("#clip-facts")), (2, "once · 1 warning"))
        self.assertNotIn(self.folder.name, self.page.read_text())
        self.source = self.folder / "scene.tscn"
        self.show(SCENE, "t=0")
        self.assertEqual(self.faults_by_clip(), {"scene/faulty": ["godot-left-out"], "scene/sound": []})

    def test_curves_have_a_legend_and_zero_has_no_sign(self):
        self.show({"clip": {"duration": 10, "tracks": [{"type": "position", "keys": keys((0, [-0.0001, 2]))},
                                                       {"type": "color", "keys": keys((0, [1, 2, 3]))}]}}, "t=0")
        self.assertEqual(self.texts("#tracks .reading"), ["x0", "y2", "r1", "g2", "b3", "a255"])

    def test_nothing_is_cut_off_in_a_small_window(self):
        long = "characters/enemies/forest/{}/attack_heavy_with_a_long_wind_up"
        clip = {"duration": 86_399_999.5, "loop": "pingpong", "speed": 1.25, "next": long.format("goblin"), "tracks": [
            {"type": "position", "target": long.format("arm"), "keys": keys((0, [-12345.678, -123456789]))},
            {"type": "color", "keys": keys((0, "white"))},
            {"type": "enum", "name": "a_value_with_a_long_name", "keys": keys((0, "and_a_label_with_a_longer_one"))}]}
        rig = {long.format("rig"): {"parts": [{"name": long.format("arm")}]}}
        self.show({"rigs": rig, "clips": {long.format(kind): clip for kind in ("goblin", "spider")}}, "t=86399999.125", (900, 600))
        self.click("#add-layer")
        cut = self.evaluate("""[...document.querySelectorAll("body *:not(select, option, script, .lane, .lane *)")].filter((each) =>
            each.clientWidth > 0 && (each.scrollWidth > each.clientWidth + 1 || each.getBoundingClientRect().right > innerWidth))
            .map((each) => each.outerHTML.slice(0, 80))""")
        self.assertEqual(cut, [])
        self.assertLessEqual(self.evaluate("document.documentElement.scrollHeight - innerHeight"), 0)

    def test_a_thousand_clips_cost_little(self):
        tracks = [{"type": "position", "target": f"part{part}", "keys": keys((0, part), (500, 9, "elasticOut"), (1000, part))}
                  for part in range(20)]
        self.show({f"clip{index}": {"duration": 1000, "loop": True, "tracks": tracks} for index in range(1000)}, "clip=clip900")
        self.assertEqual((self.text("#clip-count"), self.text("#clip-list [aria-selected=true] .name")), ("1,000 clips", "clip900"))
        self.assertLess(len(self.texts("#clip-list .row")), 250)
        browser().execute_script("document.querySelector('#clip-list').scrollTop = 1e6")
        self.wait_until("document.querySelector('#clip-999')")
        self.click("#clip-999")
        self.assertEqual(self.text("#clip-name"), "clip999")
