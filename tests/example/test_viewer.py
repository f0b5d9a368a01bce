"""Shows rigs in the viewer, and looks at its pixels."""
import shutil
from pathlib import Path

from screen import Box
from window_case import WindowCase

PICTURES = Path(__file__).parent / "pictures"
RED, GREY, BLUE = 0xE02010, 0xC8C8C8, 0x1020E0
# Three squares of 16 pixels fit an 800 by 600 window at 15 times their size. The window is 80 pixels from the left.
LEFT, MIDDLE, RIGHT = (Box(left, 180, left + 240, 420) for left in (120, 360, 600))


class Viewer(WindowCase):
    def title(self) -> str:
        return self.screen.xdotool("getwindowfocus", "getwindowname")

    def wait_for_row(self, *colors: int) -> None:
        for color, place in zip(colors, (LEFT, MIDDLE, RIGHT)):
            self.wait_for_color(color, place.__eq__)

    def test_it_fits_embedded_images_in_the_window_and_goes_through_clips_and_rigs(self) -> None:
        self.run_to_end("ANIMC", PICTURES, "-o", self.blob, "--embed-images")
        viewer = self.start("VIEWER", self.blob)
        self.wait_for_row(RED, GREY, BLUE)
        self.focus()
        self.screen.xdotool("key", "Right")
        self.wait_for_row(BLUE, GREY, RED)
        self.assertEqual(self.title(), "animc - row - row/swap")

        # The square's whole path fits, and the clip starts again although it is not a loop.
        self.screen.xdotool("key", "Down")
        self.wait_for_color(BLUE, lambda box: box.bottom - box.top == 160 and box.left > 400)
        self.wait_for_color(BLUE, lambda box: box.bottom - box.top == 160 and box.left < 400)

        # A rig with no clips of its own gets only those that fit it.
        for key, clip in (("Down", "row/swap"), ("Right", "at rest"), ("Right", "row/swap")):
            self.screen.xdotool("key", key)
            self.wait_until(lambda: self.title() == f"animc - twin - {clip} - no pictures")
        self.check_it_quits(viewer)

    def test_it_reads_images_from_a_folder_and_names_those_that_it_cannot(self) -> None:
        images = Path(shutil.copytree(PICTURES, self.folder / "images"))
        self.run_to_end("ANIMC", images, "-o", self.blob)
        viewer = self.start("VIEWER", "--images", images, self.blob, "row", "row/swap")
        self.wait_for_row(BLUE, GREY, RED)

        (images / "red.png").unlink()
        (images / "blue.webp").write_text("no picture")
        self.focus()
        self.screen.xdotool("key", "Left")
        self.wait_for_log('red.png: the blob does not embed it')
        self.wait_for_log('blue.webp: it is damaged')
        self.check_it_quits(viewer)

    def test_it_names_what_it_cannot_find(self) -> None:
        self.run_to_end("VIEWER", status=2)
        self.run_to_end("VIEWER", self.blob, status=1)
        self.run_to_end("ANIMC", PICTURES, "-o", self.blob)
        self.run_to_end("VIEWER", self.blob, "circle", status=1)
        self.run_to_end("VIEWER", self.blob, "row", "row/spin", status=1)
        self.assertRegex(self.log.read_text(), r"(?s)usage: .*test\.bin: .*has no rig circle.*has no clip row/spin")
