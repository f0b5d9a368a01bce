"""`animc preview` and its files. These need no browser."""
import base64
import json
import os
import subprocess
import time

from page_case import GREEN, PUPPET, CommandCase, png


class Command(CommandCase):
    def setUp(self):
        super().setUp()
        self.source.write_text(json.dumps(PUPPET))

    def test_it_makes_the_folder_and_gives_the_same_page_each_time(self):
        other = self.folder / "new folder" / "страница.html"
        self.animc("preview", self.source, "-o", self.page)
        said = self.animc("preview", self.source, "-o", other).stdout
        self.assertEqual(other.read_bytes(), self.page.read_bytes())
        self.assertIn(f"{other.stat().st_size} bytes -> {other}", said)

    def test_a_fault_leaves_the_old_page(self):
        self.page.write_text("old")
        self.source.write_text('{"duration": -1}')
        self.assertIn("clips.json:1:14: error", self.animc("preview", self.source, "-o", self.page, status=1).stderr)
        self.assertEqual(self.page.read_text(), "old")

    def test_it_never_writes_over_a_source_or_an_image(self):
        for path in (self.source, self.folder / "skin.png"):
            before = path.read_bytes()
            self.animc("preview", self.source, "-o", path, status=2)
            self.assertEqual(path.read_bytes(), before)

    def test_it_needs_an_output(self):
        self.assertIn("--output", self.animc("preview", self.source, status=2).stderr)
        self.animc("preview", self.source, "-o", "", status=2)

    def test_a_file_that_is_no_picture_stays_out_of_the_page(self):
        private = b"this is not for the page!!!"
        (self.folder / "axe.png").write_bytes(private)
        self.animc("preview", self.source, "-o", self.page)
        self.assertNotIn(base64.b64encode(private), self.page.read_bytes())

    def test_watch_follows_sources_and_images_and_outlasts_a_fault(self):
        def wait_for(wanted):
            deadline = time.monotonic() + 20
            while not (self.page.exists() and wanted in self.page.read_bytes()):
                self.assertLess(time.monotonic(), deadline, wanted)
                time.sleep(0.05)

        command = [os.environ["ANIMC"], "preview", self.source, "-o", self.page, "--watch"]
        with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, encoding="utf-8") as watcher:
            try:
                wait_for(b'"name":"energy"')
                repainted = png(8, [GREEN] * 7 + [(1, 2, 3)])
                (self.folder / "axe.png").write_bytes(repainted)
                wait_for(base64.b64encode(repainted).rstrip(b"="))
                self.source.write_text("{")
                self.assertTrue(any("error" in line for line in watcher.stderr))
                self.source.write_text(json.dumps(PUPPET).replace("energy", "vigour"))
                wait_for(b'"name":"vigour"')
            finally:
                watcher.terminate()
