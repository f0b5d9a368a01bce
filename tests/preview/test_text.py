"""Whatever a clip says stays text."""
import json

from page_case import PageCase, keys

TEXTS = ["</script><script>window.ran = 1</script>", "<!--<script>", "<img src=x onerror='window.ran = 1'>",
         "line\u2028and\u2029paragraph", "tab\tnew\nline\r", "__proto__", "constructor", "\"'\\&amp;${1}%{}",
         "герой/бег 🗡", "/a//b/", "bell\x07"]


class Text(PageCase):
    def test_names_and_data(self) -> None:
        self.show([{"name": text, "duration": 10, "next": text,
                    "events": [{"at": 0, "name": text, "call": text, "data": {text: text}}],
                    "tracks": [{"type": "x", "target": text, "keys": keys((0, 1))},
                               {"type": "enum", "name": text, "keys": keys((0, text))}]} for text in TEXTS])
        seen = []
        for _ in TEXTS:
            text = self.text("#clip-name")
            seen.append(text)
            self.assertEqual(self.text("#clip-list [aria-selected=true] .name"), text)
            self.assertEqual(self.browser.texts("#tracks .label > span"), [text, "x", "1", "", text, text])
            self.assertEqual(self.text("#last-event b"), text)
            self.assertEqual(json.loads(self.text("#last-event code").removeprefix(f"calls {text} ")), {text: text})
            self.assertTrue(self.text("#clip-facts").endswith(f"next {text}"))
            self.browser.press("ArrowDown")
        self.assertCountEqual(seen, TEXTS)
        self.assertEqual(self.browser.evaluate("[window.ran ?? 0, document.images.length]"), [0, 0])
