"""check_pages.py ANIMC FOLDER: checks the docs' links, and compiles and plays their clip sources.

Each page's sources are compiled together, beside those of clips/. That leaves FOLDER/PAGE/assets/anim.bin, on which the
page's C++ is run.
"""
import json
import re
import shutil
import subprocess
import sys
import unittest
from pathlib import Path

from pages import ROOT, read_pages

ANIMC, FOLDER = sys.argv[1], Path(sys.argv[2])
HERE = Path(__file__).parent
PAGES = read_pages()


def unindented(code):
    return "\n".join(line.strip() for line in code.strip().splitlines())


class Pages(unittest.TestCase):
    def animc(self, folder, *arguments):
        result = subprocess.run([ANIMC, *arguments], cwd=folder, capture_output=True, encoding="utf-8")
        self.assertEqual(result.returncode, 0, result.stderr)
        return result.stdout

    def play(self, folder, script):
        (folder / "script.json").write_text(script, encoding="utf-8")
        lines = [json.loads(line) for line in self.animc(folder, "run", "assets/anim.bin", "script.json").splitlines()]
        self.assertEqual([line["refused"] for line in lines if "refused" in line], [])
        return lines

    def test_every_link_leads_somewhere(self):
        anchors = {page.path: page.anchors for page in PAGES}
        for page in PAGES:
            for link in (link for link in page.links if "://" not in link):
                with self.subTest(page=page.path.name, link=link):
                    file, _, anchor = link.partition("#")
                    path = (page.path.parent / file).resolve() if file else page.path
                    self.assertTrue(path.exists() and (not anchor or anchor in anchors[path]))

    def test_the_architecture_names_files_that_exist(self):
        paths = re.findall(r"`(\w+/[\w/.]*)`", (ROOT / "docs/architecture.md").read_text(encoding="utf-8"))
        starts = [ROOT / start for start in ("", "compiler", "runtime", "runtime/include", "runtime/src")]
        self.assertEqual([path for path in paths if not any((start / path).exists() for start in starts)], [])

    def test_the_architecture_names_functions_that_exist(self):
        names = re.findall(r"`(?:\w+::)*([a-z]+_\w+)`", (ROOT / "docs/architecture.md").read_text(encoding="utf-8"))
        files = [*ROOT.glob("compiler/**/*.?pp"), *ROOT.glob("runtime/**/*.?pp")]
        words = {word for file in files for word in re.findall(r"\w+", file.read_text(encoding="utf-8"))}
        self.assertEqual(set(names) - words, set())

    def test_the_readme_lists_every_page(self):
        readme = next(page for page in PAGES if page.path.name == "README.md")
        self.assertEqual([page.path.name for page in PAGES
                          if page.path.parent.name == "docs" and f"docs/{page.path.name}" not in readme.links], [])

    def test_every_block_of_code_is_in_a_test_or_quotes_an_example(self):
        tests = "".join(path.read_text(encoding="utf-8") for path in HERE.glob("*.c*"))
        included = set(re.findall(r'#include "(.*)\.inc"', tests))
        examples = [unindented(path.read_text(encoding="utf-8")) for path in ROOT.glob("runtime/examples/**/*.cpp")]
        for page in PAGES:
            for block in page.written_in("c", "cpp"):
                name = f"{page.path.stem}/{block.name}"
                with self.subTest(block=name):
                    self.assertTrue(name in included or any(unindented(block.code) in code for code in examples))

    def test_every_source_compiles_and_plays(self):
        for page in PAGES:
            if page.written_in("json", "js", "c", "cpp"):
                with self.subTest(page=page.path.name):
                    self.compile_and_play(page)

    def compile_and_play(self, page):
        folder = FOLDER / page.path.stem
        shutil.rmtree(folder, ignore_errors=True)
        # The tutorial starts with nothing but the picture.
        left_out = shutil.ignore_patterns("*.json", "*.js") if page.path.stem == "tutorial" else None
        shutil.copytree(ROOT / "clips", folder / "clips", ignore=left_out)
        if left_out is None:
            shutil.copy(HERE / "bat.json", folder / "clips")  # It stands for the reader's own Aseprite export.

        scripts = [block for block in page.written_in("json") if '"steps":' in block.code]
        for block in page.written_in("json") + [block for block in page.written_in("js") if "tracks" in block.code]:
            if block not in scripts:
                (folder / "clips" / f"{block.name}.{block.language}").write_text(block.code, encoding="utf-8")
        # In a folder, a file that holds nothing of ours would be passed over.
        sources = sorted(str(path) for path in folder.glob("clips/*.js*"))
        self.animc(folder, *sources, "--strict", "--embed-images", "-o", "assets/anim.bin")

        names = [clip["name"] for clip in json.loads(self.animc(folder, "dump", *sources))["clips"]]
        for source in folder.glob("clips/*.js"):
            self.animc(folder, "check", source)  # Beside other sources, a script with no clip would be passed over.
        steps = [step for name in names for step in (["play", name], ["advance", 100, 10])]
        starts = self.play(folder, json.dumps({"steps": steps}))[::2]
        self.assertEqual([line["clips"] for line in starts], [[name] for name in names])
        for block in scripts:
            self.assertEqual(len(self.play(folder, block.code)), len(json.loads(block.code)["steps"]))


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
