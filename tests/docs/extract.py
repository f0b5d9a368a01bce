"""extract.py FOLDER: writes each block of C or C++ of the docs to FOLDER/PAGE/NAME.inc, for the tests to include."""
import sys
from pathlib import Path

from pages import read_pages

files = {}
for page in read_pages():
    for block in page.written_in("c", "cpp"):
        path = Path(sys.argv[1], page.path.stem, block.name + ".inc")
        files[path] = f'#line {block.line} "{page.path.as_posix()}"\n{block.code}'

for stale in set(Path(sys.argv[1]).glob("*/*.inc")) - set(files):
    stale.unlink()
for path, text in files.items():
    path.parent.mkdir(parents=True, exist_ok=True)
    if not path.exists() or path.read_text(encoding="utf-8") != text:
        path.write_text(text, encoding="utf-8")
