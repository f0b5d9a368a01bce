"""What the preview's tests share. ANIMC names the compiler, BROWSER the browser's program and DRIVER its driver."""
import atexit
import functools
import json
import os
import struct
import subprocess
import tempfile
import unittest
import zlib
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.select import Select
from selenium.webdriver.support.wait import WebDriverWait

PUPPET = json.loads((Path(__file__).parents[1] / "c" / "puppet.json").read_text())
RED, GREEN, BLUE = (255, 0, 0), (0, 255, 0), (0, 0, 255)


def keys(*pairs):
    return [dict(zip(("t", "v", "ease"), pair)) for pair in pairs]


def png(height, columns):
    """An image of upright stripes, one pixel for each colour."""
    def chunk(kind, body):
        return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))

    row = b"\0" + b"".join(map(bytes, columns))
    return (b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", struct.pack(">IIBBBBB", len(columns), height, 8, 2, 0, 0, 0))
            + chunk(b"IDAT", zlib.compress(row * height)) + chunk(b"IEND", b""))


def start_chromium(program, driver):
    options = webdriver.ChromeOptions()
    options.binary_location = program
    for flag in ("headless=new", "disable-gpu", "disable-quic", "no-first-run", "disable-background-networking",
                 "disable-component-update", "disable-sync", "disable-dev-shm-usage", "host-resolver-rules=MAP * ~NOTFOUND"):
        options.add_argument(f"--{flag}")
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        options.add_argument("--no-sandbox")  # Chromium does not start as root with it.
    return webdriver.Chrome(options=options, service=webdriver.chrome.service.Service(driver))


def start_firefox(program, driver):
    options = webdriver.FirefoxOptions()
    options.binary_location = program
    options.add_argument("-headless")
    # The page is a file, so the browser has no use for a network.
    for name, value in {"network.dns.disabled": True, "network.captive-portal-service.enabled": False,
                        "network.connectivity-service.enabled": False, "network.trr.mode": 5,
                        "services.settings.server": "data:,#remote-settings-dummy/v1"}.items():
        options.set_preference(name, value)
    return webdriver.Firefox(options=options, service=webdriver.firefox.service.Service(driver, log_path=os.devnull))


@functools.cache
def browser():
    program = os.environ["BROWSER"]
    started = (start_firefox if "firefox" in Path(program).name else start_chromium)(program, os.environ["DRIVER"])
    atexit.register(started.quit)
    return started


def resize(width, height):
    """Sets the size of the page, without the window's frame."""
    across, down = browser().execute_script("return [outerWidth - innerWidth, outerHeight - innerHeight]")
    browser().set_window_size(width + across, height + down)


class CommandCase(unittest.TestCase):
    maxDiff = None

    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.source, self.page = self.folder / "clips.json", self.folder / "page.html"
        (self.folder / "skin.png").write_bytes(png(16, [RED] * 8 + [GREEN] * 8 + [(255, 255, 255)] * 16))
        (self.folder / "axe.png").write_bytes(png(8, [BLUE] * 8))

    def animc(self, *arguments, status=0):
        result = subprocess.run([os.environ["ANIMC"], *arguments], capture_output=True, encoding="utf-8")
        self.assertEqual(result.returncode, status, result.stderr)
        return result


class PageCase(CommandCase):
    def show(self, source, address="", size=(1280, 800)):
        self.source.write_text(source if isinstance(source, str) else json.dumps(source, indent=1))
        self.animc("preview", self.source, "-o", self.page)
        self.open(address, size)

    def open(self, address="", size=(1280, 800)):
        browser().get("about:blank")
        resize(*size)
        browser().get(f"{self.page.as_uri()}#{address}")
        self.wait_for_start()

    def reload(self):
        browser().refresh()
        self.wait_for_start()

    def wait_for_start(self):
        self.wait_until("globalThis.preview || !document.querySelector('#problem').hidden")
        self.frame()
        self.wait_until("!globalThis.preview?.stage.pictures.isLoading")
        self.frame()

    def tearDown(self):
        self.assertNotRegex(self.text("#problem"), "fault|cannot start")

    def evaluate(self, expression, *arguments):
        return browser().execute_script(f"return {expression}", *arguments)

    def wait_until(self, expression):
        WebDriverWait(browser(), 20, 0.02).until(lambda _: self.evaluate(f"Boolean({expression})"), expression)

    def frame(self):
        browser().execute_async_script("requestAnimationFrame(() => requestAnimationFrame(arguments[0]))")

    def find(self, selector):
        return browser().find_element(By.CSS_SELECTOR, selector)

    def texts(self, selector):
        return self.evaluate("[...document.querySelectorAll(arguments[0])].map((each) => each.textContent)", selector)

    def text(self, selector):
        return self.texts(selector)[0]

    def press(self, *strokes):
        webdriver.ActionChains(browser(), duration=0).send_keys(*strokes).perform()
        self.frame()

    def click(self, selector):
        self.find(selector).click()
        self.frame()

    def click_clip(self, name):
        self.click(f"#clip-{self.texts('#clip-list .name').index(name)}")

    def choose(self, label, choice):
        Select(self.find(f"select[aria-label='{label}']")).select_by_visible_text(choice)
        self.frame()

    def go_to(self, time):
        self.press("t", str(time), Keys.ENTER)

    def time(self):
        return self.find("#time").get_property("value")

    def run_script(self, steps, rig=None):
        """What `animc run` prints for each step."""
        blob, script = self.folder / "anim.bin", self.folder / "script.txt"
        self.animc(self.source, "-o", blob)
        script.write_text(json.dumps({"steps": steps, **({"rig": rig} if rig else {})}))
        return [json.loads(line) for line in self.animc("run", blob, script).stdout.splitlines()]

    def painted(self, color, canvas="#stage"):
        """The left, top, right and bottom of the pixels that have exactly this colour, or None."""
        return browser().execute_script("""
            const [color, canvas] = [arguments[0], document.querySelector(arguments[1])], { width, height } = canvas;
            const { data } = canvas.getContext("2d").getImageData(0, 0, width, height);
            let box = null;
            for (let at = 0; at < width * height; ++at) {
              if (data[at * 4 + 3] === 0 || color.some((level, channel) => data[at * 4 + channel] !== level)) continue;
              const x = at % width, y = Math.floor(at / width);
              box = box ? [Math.min(box[0], x), box[1], Math.max(box[2], x + 1), y + 1] : [x, y, x + 1, y + 1];
            }
            return box;""", color, canvas)

    def written(self, canvas, action):
        """The texts that a canvas is given while an action runs, with their places."""
        browser().execute_script("""
            const pen = document.querySelector(arguments[0]).getContext("2d"), { fillText } = CanvasRenderingContext2D.prototype;
            window.written = {};
            pen.fillText = (text, ...place) => { written[text] = place; fillText.call(pen, text, ...place); };""", canvas)
        action()
        return self.evaluate("written")
