"""A private X server, whose pixels can be read and whose keys can be pressed."""
import os
import re
import struct
import subprocess
from pathlib import Path
from typing import NamedTuple, Optional

WIDTH, HEIGHT = 960, 600


class Box(NamedTuple):
    left: int
    top: int
    right: int
    bottom: int


class Screen:
    def __init__(self, folder: Path) -> None:
        self._frame_buffer = folder / "Xvfb_screen0"
        self._server = subprocess.Popen([os.environ["XVFB"], "-displayfd", "1", "-nolisten", "tcp", "-noreset",
                                         "-screen", "0", f"{WIDTH}x{HEIGHT}x24", "-fbdir", folder],
                                        stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
        number = self._server.stdout.readline().strip()
        if not number:
            raise RuntimeError("Xvfb did not start")
        self.environment = {**os.environ, "DISPLAY": f":{number}", "SDL_VIDEODRIVER": "x11",
                            "SDL_RENDER_DRIVER": "software", "SDL_FRAMEBUFFER_ACCELERATION": "0"}

    def close(self) -> None:
        self._server.terminate()
        self._server.communicate()

    def xdotool(self, *arguments: str) -> str:
        return subprocess.check_output([os.environ["XDOTOOL"], *arguments], env=self.environment, text=True).strip()

    def rows(self, first: int = 0, end: int = HEIGHT) -> bytes:
        """Four bytes a pixel: blue, green, red and padding. They are the end of an XWD file."""
        return self._frame_buffer.read_bytes()[-4 * WIDTH * HEIGHT:][4 * WIDTH * first:4 * WIDTH * end]

    def box_of(self, color: int) -> Optional[Box]:
        """The box round the pixels of a colour 0xRRGGBB, if any. A pixel with no neighbour does not count."""
        pixel = re.escape(struct.pack("<I", color)[:3])
        places = [match.start() // 4 for match in re.finditer(pixel + b"." + pixel, self.rows(), re.DOTALL)]
        columns = [place % WIDTH for place in places]
        return Box(min(columns), places[0] // WIDTH, max(columns) + 2, places[-1] // WIDTH + 1) if places else None
