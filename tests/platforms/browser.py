"""Drives headless Chromium through the DevTools protocol, over a pipe."""
import base64
import json
import os
import select
import subprocess
import time

PATIENCE = 600  # Seconds. The GPU is simulated.


class Browser:
    def __init__(self, profile):
        commands, self.to_browser = os.pipe()
        self.from_browser, replies = os.pipe()
        options = ["--headless", "--remote-debugging-pipe", f"--user-data-dir={profile}", "--no-first-run",
                   "--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-background-networking",
                   "--disable-component-update", "--disable-sync", "--disable-quic", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
        if os.geteuid() == 0:
            options.append("--no-sandbox")
        # Chromium wants the pipes as descriptors 3 and 4.
        self.process = subprocess.Popen(["bash", "-c", 'exec chromium "$@" 3<&0 4>&1 </dev/null >/dev/null', "-", *options],
                                        stdin=commands, stdout=replies, stderr=subprocess.DEVNULL)
        os.close(commands)
        os.close(replies)
        self.unread = b""
        self.last_id = 0
        self.events = []
        self.tab = None
        self.new_tab()

    def new_tab(self):
        """Replaces the tab, and with it all that was emulated or logged."""
        self.session = None
        old, self.tab = self.tab, self.call("Target.createTarget", url="about:blank")["targetId"]
        if old:
            self.call("Target.closeTarget", targetId=old)
        self.session = self.call("Target.attachToTarget", targetId=self.tab, flatten=True)["sessionId"]
        self.events = []
        for domain in ("Page", "Runtime", "Log", "Network"):
            self.call(f"{domain}.enable")
        self.call("Emulation.setFocusEmulationEnabled", enabled=True)  # Sensors speak only to a page in focus.

    def close(self):
        os.close(self.to_browser)  # That ends it.
        try:
            self.process.wait(30)
        finally:
            self.process.kill()
            os.close(self.from_browser)

    def call(self, method, **params):
        self.last_id += 1
        message = {"id": self.last_id, "method": method, "params": params}
        if self.session:
            message["sessionId"] = self.session
        os.write(self.to_browser, json.dumps(message).encode() + b"\0")
        while (reply := self.receive()).get("id") != self.last_id:
            self.events.append(reply)
        assert "error" not in reply, f"{method}: {reply['error']}"
        return reply["result"]

    def receive(self):
        while b"\0" not in self.unread:
            assert select.select([self.from_browser], [], [], PATIENCE)[0], "Chromium stopped answering"
            block = os.read(self.from_browser, 1 << 20)
            assert block, "Chromium has ended"
            self.unread += block
        message, self.unread = self.unread.split(b"\0", 1)
        return json.loads(message)

    def evaluate(self, expression):
        result = self.call("Runtime.evaluate", expression=expression, awaitPromise=True, returnByValue=True)
        assert "exceptionDetails" not in result, f"{expression}: {result['result'].get('description')}"
        return result["result"].get("value")

    def wait_until(self, holds, what):
        deadline = time.monotonic() + PATIENCE
        while not holds():
            assert time.monotonic() < deadline, f"gave up waiting for {what}: {self.complaints()}"
            time.sleep(0.02)

    def wait_for(self, expression):
        self.wait_until(lambda: self.evaluate(expression), expression)

    def be_a_phone(self, width, height, ratio, angle=None):
        angle = 90 * (width > height) if angle is None else angle
        turn = {0: "portraitPrimary", 90: "landscapePrimary", 180: "portraitSecondary", 270: "landscapeSecondary"}[angle]
        self.call("Emulation.setDeviceMetricsOverride", width=width, height=height, deviceScaleFactor=ratio, mobile=True,
                  screenOrientation={"type": turn, "angle": angle})
        self.call("Emulation.setTouchEmulationEnabled", enabled=True, maxTouchPoints=5)

    def introduce_as(self, agent="Mozilla/5.0 (Linux; Android 14) Chrome/130.0 Mobile Safari/537.36", language="en-GB"):
        self.call("Emulation.setUserAgentOverride", userAgent=agent, acceptLanguage=language)

    def before_each_page(self, script):
        """Returns a function that undoes it."""
        added = self.call("Page.addScriptToEvaluateOnNewDocument", source=script)
        return lambda: self.call("Page.removeScriptToEvaluateOnNewDocument", **added)

    def go_to(self, url):
        loads = len(self.params_of("Page.loadEventFired"))
        self.call("Page.navigate", url=url)
        while len(self.params_of("Page.loadEventFired")) == loads:
            self.events.append(self.receive())

    def touch(self, phase, *points, force=1, later=0):
        """`later` is added to its time stamp, in seconds."""
        self.call("Input.dispatchTouchEvent", type=phase, timestamp=time.time() + later,
                  touchPoints=[{"id": finger, "x": x, "y": y, "force": force} for finger, (x, y) in enumerate(points)])

    def mouse(self, phase, point, buttons=1, **more):
        button = "none" if phase == "mouseMoved" and not buttons else "left"
        self.call("Input.dispatchMouseEvent", type=phase, x=point[0], y=point[1], button=button, buttons=buttons,
                  clickCount=int(phase != "mouseMoved"), **more)

    def box(self, selector):
        return self.evaluate(f"document.querySelector({json.dumps(selector)}).getBoundingClientRect().toJSON()")

    def point_of(self, selector, x=0.5, y=0.5):
        box = self.box(selector)
        return box["x"] + box["width"] * x, box["y"] + box["height"] * y

    def shows(self, selector):
        return self.evaluate(f"document.querySelector({json.dumps(selector)})"
                             ".checkVisibility({visibilityProperty: true})")

    def tap(self, selector):
        point = dict(zip("xy", self.point_of(selector)))
        # Stamped, because a busy machine would turn it into a long press.
        now = time.time()
        self.call("Input.dispatchTouchEvent", type="touchStart", touchPoints=[point], timestamp=now)
        self.call("Input.dispatchTouchEvent", type="touchEnd", touchPoints=[], timestamp=now + 0.05)

    def screenshot(self):
        return base64.b64decode(self.call("Page.captureScreenshot")["data"])

    def params_of(self, method):
        return [event["params"] for event in self.events if event.get("method") == method]

    def complaints(self):
        """Exceptions, and what the page or the browser logged, except remarks on speed and the forced losses."""
        texts = [str(params["exceptionDetails"]) for params in self.params_of("Runtime.exceptionThrown")]
        texts += [str(params["args"]) for params in self.params_of("Runtime.consoleAPICalled")]
        texts += [params["entry"]["text"] for params in self.params_of("Log.entryAdded")
                  if params["entry"]["level"] in ("warning", "error")]
        return [text for text in texts if "performance" not in text.lower() and "CONTEXT_LOST_WEBGL" not in text]
