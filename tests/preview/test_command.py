"""`animc preview` and its files."""
from page_case import KNIGHT, PageCase


class Command(PageCase):
    def test_it_makes_the_folder_and_gives_the_same_page_each_time(self) -> None:
        other = self.folder / "new folder" / "страница.html"
        self.animc("preview", KNIGHT, "-o", self.page)
        said = self.animc("preview", KNIGHT, "-o", other).stdout
        self.assertEqual(other.read_bytes(), self.page.read_bytes())
        self.assertIn(f"{other.stat().st_size} bytes -> {other}", said)

    def test_a_fault_leaves_the_old_page(self) -> None:
        self.page.write_text("old")
        self.source.write_text('{"duration": -1}')
        self.assertIn("clips.json:1:14: error", self.animc("preview", self.source, "-o", self.page, status=1).stderr)
        self.assertEqual(self.page.read_text(), "old")

    def test_it_never_writes_over_a_source(self) -> None:
        self.page.write_text('{"duration": 1}')
        self.assertIn("it is a source", self.animc("preview", self.page, "-o", self.page, status=2).stderr)
        self.assertEqual(self.page.read_text(), '{"duration": 1}')

    def test_it_needs_an_output(self) -> None:
        self.assertIn("--output", self.animc("preview", KNIGHT, status=2).stderr)
        self.animc("preview", KNIGHT, "-o", "", status=2)
