"""Reads the README and the docs: their headings, links and blocks of code."""
import re
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


@dataclass
class Block:
    """A fenced block. Its name is the anchor of the heading above it, with a number after the first of a language."""

    language: str
    name: str
    line: int
    code: str = ""


@dataclass
class Page:
    path: Path
    anchors: set[str] = field(default_factory=set)
    links: list[str] = field(default_factory=list)
    blocks: list[Block] = field(default_factory=list)

    def written_in(self, *languages: str) -> list[Block]:
        return [block for block in self.blocks if block.language in languages]


def anchor_of(heading: str) -> str:
    return re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-")


def read_page(path: Path) -> Page:
    page, block, section, seen = Page(path), None, "", Counter()
    for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
        if block and line == "```":
            block = None
        elif block:
            block.code += line + "\n"
        elif line.startswith("```"):
            language = line[3:]
            seen[section, language] += 1
            count = seen[section, language]
            block = Block(language, section if count == 1 else f"{section}-{count}", number + 1)
            page.blocks.append(block)
        elif heading := re.match(r"(#+) (.*)", line):
            page.anchors.add(anchor_of(heading[2]))
            section = "opening" if heading[1] == "#" else anchor_of(heading[2])
        else:
            page.links += re.findall(r'(?:\]\(|src=")([^)"]+)', re.sub(r"`[^`]*`", "", line))
    return page


def read_pages() -> list[Page]:
    return [read_page(path) for path in [*sorted(ROOT.glob("*.md")), *sorted(ROOT.glob("docs/*.md"))]]
