"""What differs between operating systems: check_files.py ANIMC HOLD_BLOBS [EMULATOR...]"""
import json
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

ANIMC, HOLD_BLOBS, *EMULATOR = sys.argv[1:]
FOLDER = "клипы 日本 🎞"


class Files(unittest.TestCase):
    def setUp(self) -> None:
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.root = Path(folder.name)

    def write_clip(self, path: str) -> str:
        (self.root / path).parent.mkdir(parents=True, exist_ok=True)
        (self.root / path).write_text('{"duration": 100}')
        return path

    def animc(self, *arguments: str, status: int = 0) -> "subprocess.CompletedProcess[bytes]":
        done = subprocess.run([*EMULATOR, ANIMC, *arguments], cwd=self.root, capture_output=True, timeout=120)
        self.assertEqual(done.returncode, status, done.stderr)
        return done

    def clip_names(self, *sources: str) -> list[str]:
        dump = json.loads(self.animc("dump", *sources).stdout)
        return [clip if isinstance(clip, str) else clip["name"] for clip in dump.get("clips", dump)]

    def start_game(self) -> "subprocess.Popen[str]":
        return subprocess.Popen([*EMULATOR, HOLD_BLOBS], cwd=self.root, stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                                encoding="utf-8")

    def open_in(self, game: "subprocess.Popen[str]", path: str) -> str:
        assert game.stdin and game.stdout
        print(path, file=game.stdin, flush=True)
        return game.stdout.readline().strip()

    def test_non_ascii_paths(self) -> None:
        self.write_clip(f"{FOLDER}/бег.json")
        built = self.animc(FOLDER, "-o", f"{FOLDER}/выход/é.bin")
        self.assertTrue(built.stdout.endswith(f"{FOLDER}/выход/é.bin\n".encode()), built.stdout)
        with self.start_game() as game:
            self.assertEqual(self.open_in(game, f"{FOLDER}/выход/é.bin"), "бег")
        self.assertIn("нет.json".encode(), self.animc("check", "нет.json", status=2).stderr)

    def test_files_that_do_not_map(self) -> None:
        (self.root / "empty.bin").touch()
        with self.start_game() as game:
            self.assertIn("no such file", self.open_in(game, "missing/anim.bin"))
            self.assertIn("folder", self.open_in(game, "."))
            self.assertIn("empty", self.open_in(game, "empty.bin"))

    def test_replacing_a_mapped_blob(self) -> None:
        for blob in ["anim.bin", "assets/anim.bin"]:
            held = []
            with self.start_game() as game:
                for name in ["first", "second", "third"]:
                    self.animc(self.write_clip(f"clips/{name}.json"), "-o", blob)
                    held.append(name)
                    self.assertEqual(self.open_in(game, blob).split(), held)
            self.animc("clips", "-o", blob)
            self.assertEqual([path.name for path in (self.root / blob).parent.iterdir() if path.is_file()], ["anim.bin"])

    def test_replacing_a_read_only_blob(self) -> None:
        for name in ["first", "second", "third"]:
            self.animc(self.write_clip(f"clips/{name}.json"), "-o", "out/anim.bin")
            (self.root / "out/anim.bin").chmod(0o444)
        self.assertEqual([path.name for path in (self.root / "out").iterdir()], ["anim.bin"])
        self.assertIn(b"third", self.animc("info", "out/anim.bin").stdout)

    @unittest.skipUnless(ANIMC.endswith(".exe"), "only Windows has them")
    def test_verbatim_paths(self) -> None:
        drive = "Z:" if EMULATOR else ""  # Where Wine shows the host's files.
        for folder in ["short", "/".join(["long" * 25] * 3)]:
            self.write_clip(f"{folder}/clips/hero/run.json")
            root = "\\\\?\\" + f"{drive}{self.root / folder}".replace("/", "\\")
            if folder == "short":  # MinGW's C library cannot list a folder with a long path.
                self.assertEqual(self.clip_names(f"{root}\\clips"), ["hero/run"])
            self.assertEqual(self.clip_names(f"{root}\\clips\\hero\\*.json"), ["run"])
            self.assertEqual(self.clip_names(f"dash={root}\\clips\\hero\\run.json"), ["dash"])
            self.animc(f"{root}\\clips\\hero\\run.json", "-o", f"{root}\\out\\anim.bin")
            self.assertIn(b"run", self.animc("info", f"{root}\\out\\anim.bin").stdout)
            self.assertEqual([path.name for path in (self.root / folder / "out").iterdir()], ["anim.bin"])

    @unittest.skipUnless(ANIMC.endswith(".exe"), "elsewhere the shell expands wildcards")
    def test_wildcards(self) -> None:
        for path in ["a/one.json", "a/two.json", "a/.hidden.json", "a/five.json5", f"{FOLDER}/три.json"]:
            self.write_clip(path)
        self.assertEqual(self.clip_names("a/*.json"), ["one", "two"])
        self.assertEqual(self.clip_names("a\\t?o.*"), ["two"])
        self.assertEqual(self.clip_names("*/*.json"), ["one", "two", "три"])
        self.assertEqual(self.clip_names("клипы*/три.json"), ["три"])
        self.assertIn(b"a/*.tscn", self.animc("check", "a/*.tscn", status=2).stderr)


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
