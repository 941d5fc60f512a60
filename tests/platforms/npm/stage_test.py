"""What the package's tests in Chromium share."""
import json
import unittest

from npm.project import site
from support import scratch
from web.page_test import shared_browser

ENGINES = {"The element": "element", "PixiJS": "pixi", "three.js": "three", "Phaser": "phaser"}


class StageTest(unittest.TestCase):
    def setUp(self):
        self.folder = scratch(self.addCleanup)
        self.browser = shared_browser()
        self.addCleanup(self.browser.go_to, "about:blank")

    def open(self, url, size, *scripts):
        self.browser.new_tab()
        for script in scripts:
            self.browser.before_each_page(script)
        self.browser.be_a_phone(*size, 1)
        self.browser.go_to(url)

    def call(self, function, *arguments):
        return self.browser.evaluate(f"{function}(...{json.dumps(arguments)})")

    def begin(self, engine, preset, size, **options):
        self.open(f"{site()}/stage.html", size)
        self.call("begin", engine, f"/{preset}.json", *size, options)

    def picture(self, file=None):
        file = file or self.folder / f"{len(list(self.folder.iterdir()))}.png"
        file.write_bytes(self.browser.screenshot())
        return file

    def swipe(self, *fingers, steps=6):
        """Each finger goes from its first point to its second."""
        for step in range(steps + 1):
            points = [[a + (b - a) * step / steps for a, b in zip(*finger)] for finger in fingers]
            self.browser.touch("touchMove" if step else "touchStart", *points)
            self.browser.evaluate("new Promise(requestAnimationFrame)")
        self.browser.touch("touchEnd")
