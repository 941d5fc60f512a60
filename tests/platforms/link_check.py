"""The live link, from `sandsweep serve` to the page in Chromium, the npm package and Godot."""
import json
import re
import shutil
import subprocess
import time

from godot.project import ask
from npm.stage_test import StageTest
from parity import PICTURES, Scene
from support import PROGRAM, SAND, WATER, native

RED = Scene("red", SAND, ("look.colour=#ff0000",))
LOOSE = Scene("loose", SAND, ("sand.bite=0.4",))


class Link(StageTest):
    def setUp(self):
        super().setUp()
        self.served = shutil.copy(SAND, self.folder / "Sun disc.json")
        self.log = self.folder / "log"
        with self.log.open("w") as log:
            self.server = subprocess.Popen([PROGRAM, "serve", self.served, "--takes", self.folder / "takes"], stdout=subprocess.PIPE, stderr=log)
        self.addCleanup(self.server.communicate)
        self.addCleanup(self.server.terminate)
        self.url = json.loads(self.server.stdout.readline())["url"]

    def takes(self):
        return [json.loads(line) for line in re.findall(r"^sandsweep: take (.*)$", self.log.read_text(), re.MULTILINE)]

    def check_take(self, preset=SAND):
        self.browser.wait_until(self.takes, "a take")
        take = self.takes()[-1]
        self.assertTrue(take["matches"])
        self.assertGreater(take["frame_ms"]["median"], 0)
        self.assertEqual(native(preset, take["gesture"], take["ticks"])["hash"], take["hash"])
        self.assertNotEqual(native(preset, take["gesture"], 0)["hash"], take["hash"])
        return take

    def edit(self, scene, followed):
        """Returns how many seconds it took to be followed."""
        preset = scene.preset
        began = time.monotonic()
        shutil.copy(preset, self.served)
        self.browser.wait_for(followed)
        return time.monotonic() - began

    def test_the_page_follows_edits_with_no_reload_and_sends_each_dig(self):
        self.open(self.url, (390, 760))
        self.browser.evaluate("started.then(made => void (window.session = made))")
        self.assertEqual(self.browser.evaluate("document.title"), "Sun disc")
        self.swipe(((100, 380), (300, 380)))
        self.assertEqual(self.check_take()["name"], "Linux #1")
        self.browser.wait_for("note.textContent.includes('same')")
        self.assertTrue(self.browser.evaluate("document.fullscreenElement !== null"))
        PICTURES.mkdir(parents=True, exist_ok=True)
        self.picture(PICTURES / "link-page.png")

        setting = "session.player.runtime.getSetting('{}')[{}] === {}"
        seconds = [self.edit(RED, setting.format("look.colour", 1, 0))]
        self.assertGreater(self.browser.evaluate("session.player.status().tick"), 0)
        seconds.append(self.edit(LOOSE, setting.format("sand.bite", 0, 0.4)))
        self.assertEqual(self.browser.evaluate("session.player.status().tick"), 0)
        self.swipe(((100, 380), (300, 380)))
        self.browser.evaluate("restart.click()")
        self.browser.wait_until(lambda: self.takes()[-1]["name"] == "Linux #2", "the second dig")
        self.check_take(LOOSE.preset)
        seconds.append(self.edit(Scene("water", WATER), "isWater() && session.player.status().tick > 0"))
        print(f"followed in {', '.join(f'{each:.2f}' for each in seconds)} s", end=" ", flush=True)
        self.assertEqual(len(self.browser.params_of("Page.loadEventFired")), 1)
        self.assertEqual(self.browser.complaints(), [])
        self.server.terminate()
        self.browser.wait_for("link.classList.contains('lost')")

    def test_a_game_on_the_web_follows_it_from_another_origin(self):
        self.begin("pixi", "water", (300, 300), link=self.url)
        self.browser.wait_for("stage.dig.player.status().kind === 'sand'")
        self.swipe(((60, 150), (240, 150)))
        self.edit(RED, "stage.dig.player.getSetting('look.colour')[1] === 0")
        self.check_take()
        self.assertEqual(self.browser.complaints(), [])

    def test_a_debug_build_of_godot_follows_it(self):
        found = ask("playing.gd", "gl_compatibility", {"trial": "link", "url": self.url, "edited": str(RED.preset),
                                                       "served": str(self.served), "takes": str(self.folder / "takes")})
        self.assertEqual(self.check_take()["name"], "Linux, Godot #1")
        self.assertIn('"down"', found["dig"]["gesture"])
