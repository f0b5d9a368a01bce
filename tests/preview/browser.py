"""Drives headless Chromium over the DevTools protocol, on a pair of pipes."""
import base64
import fcntl
import json
import os
import subprocess
from pathlib import Path
from typing import Any

FLAGS = ["--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking",
         "--disable-component-update", "--disable-sync", "--disable-dev-shm-usage", "--remote-debugging-pipe"]
KEY_CODES = {"Enter": 13, "End": 35, "Home": 36, "ArrowLeft": 37, "ArrowUp": 38, "ArrowRight": 39, "ArrowDown": 40}


class Browser:
    def __init__(self, program: str, profile: Path, size: tuple[int, int] = (1200, 800)) -> None:
        its_input, our_output = os.pipe()
        our_input, its_output = os.pipe()

        def connect_pipes() -> None:
            """Chromium reads descriptor 3 and writes 4."""
            copies = [fcntl.fcntl(end, fcntl.F_DUPFD_CLOEXEC, 10) for end in (its_input, its_output)]
            for number, copy in enumerate(copies, 3):
                os.dup2(copy, number)

        flags = FLAGS + (["--no-sandbox"] if os.geteuid() == 0 else [])
        self._process = subprocess.Popen([program, *flags, f"--user-data-dir={profile}", "about:blank"],
                                         preexec_fn=connect_pipes, close_fds=False, stderr=subprocess.DEVNULL)
        os.close(its_input)
        os.close(its_output)
        self._input, self._output = open(our_input, "rb", buffering=0), open(our_output, "wb")
        self._unread = b""
        self._last_id = 0
        self._session: dict[str, str] = {}
        self._events: list[dict[str, Any]] = []
        target = self.call("Target.createTarget", url="about:blank")
        self._session = self.call("Target.attachToTarget", **target, flatten=True)
        for domain in ("Page", "Runtime", "Network", "Log"):
            self.call(f"{domain}.enable")
        self.resize(*size)

    def close(self) -> None:
        self._output.close()  # Chromium quits when its input ends.
        self._process.wait()
        self._input.close()

    def _receive(self) -> dict[str, Any]:
        while b"\0" not in self._unread:
            chunk = self._input.read(1 << 20)
            if not chunk:
                raise RuntimeError("Chromium has quit")
            self._unread += chunk
        text, self._unread = self._unread.split(b"\0", 1)
        message = json.loads(text)
        if "method" in message:
            self._events.append(message)
        return message

    def call(self, method: str, **parameters: Any) -> dict[str, Any]:
        self._last_id += 1
        request = {"id": self._last_id, "method": method, "params": parameters, **self._session}
        self._output.write(json.dumps(request).encode() + b"\0")
        self._output.flush()
        while (reply := self._receive()).get("id") != self._last_id:
            pass
        if "error" in reply:
            raise RuntimeError(f"{method}: {reply['error']}")
        return reply["result"]

    def events(self, *methods: str) -> list[dict[str, Any]]:
        """Those since the page was opened."""
        return [event["params"] for event in self._events if event["method"] in methods]

    def open(self, url: str) -> None:
        for step in ("about:blank", url):
            self._events.clear()
            self.call("Page.navigate", url=step)
            while not self.events("Page.loadEventFired"):
                self._receive()
        self.next_frame()

    def resize(self, width: int, height: int, scale: float = 1) -> None:
        self.call("Emulation.setDeviceMetricsOverride", width=width, height=height, deviceScaleFactor=scale,
                  mobile=False)

    def evaluate(self, expression: str) -> Any:
        reply = self.call("Runtime.evaluate", expression=expression, returnByValue=True, awaitPromise=True)
        if "exceptionDetails" in reply:
            raise RuntimeError(reply["result"].get("description"))
        return reply["result"].get("value")

    def next_frame(self) -> None:
        self.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")

    def press(self, *keys: str) -> None:
        for key in keys:
            fields = {"text": key} if len(key) == 1 else {"windowsVirtualKeyCode": KEY_CODES[key]}
            self.call("Input.dispatchKeyEvent", type="keyDown", key=key, **fields)
            self.call("Input.dispatchKeyEvent", type="keyUp", key=key)

    def click(self, selector: str, across: float = 0.5) -> None:
        box = self.evaluate(f"document.querySelector({json.dumps(selector)}).getBoundingClientRect().toJSON()")
        for kind in ("mousePressed", "mouseReleased"):
            self.call("Input.dispatchMouseEvent", type=kind, button="left", clickCount=1,
                      x=box["x"] + box["width"] * across, y=box["y"] + box["height"] / 2)

    def texts(self, selector: str) -> list[str]:
        return self.evaluate(f"[...document.querySelectorAll({json.dumps(selector)})].map((e) => e.textContent)")

    def screenshot(self) -> bytes:
        return base64.b64decode(self.call("Page.captureScreenshot")["data"])
