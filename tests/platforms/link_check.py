"""The live link, from `sandsweep serve` to the page in Chromium, the npm package and Godot."""
import json
import re
import shutil
import subprocess
import time

from banners import BANNER, SEED, pool, pull_options
from godot.project import ask
from npm.project import site
from npm.stage_test import StageTest
from parity import PICTURES, Scene
from support import PROGRAM, SAND, WATER, native, run
from web.page_test import DRAW_NOTHING

RED = Scene("red", SAND, ("look.colour=#ff0000",))
LOOSE = Scene("loose", SAND, ("sand.bite=0.4",))


class Served(StageTest):
    def serve(self, file):
        self.served = file
        self.log = self.folder / "log"
        with self.log.open("w") as log:
            self.server = subprocess.Popen([PROGRAM, "serve", self.served, "--takes", self.folder / "takes"], stdout=subprocess.PIPE, stderr=log)
        self.addCleanup(self.server.communicate)
        self.addCleanup(self.server.terminate)
        self.url = json.loads(self.server.stdout.readline())["url"]

    def takes(self):
        return [json.loads(line) for line in re.findall(r"^sandsweep: take (.*)$", self.log.read_text(), re.MULTILINE)]


class BannerLink(Served):
    def setUp(self):
        super().setUp()
        self.serve(shutil.copytree(BANNER.parent, self.folder / "treasures") / BANNER.name)

    def edit(self, name, change):
        file = self.served.parent / name
        content = json.loads(file.read_text())
        change(content)
        file.write_text(json.dumps(content))

    def follow_edits(self, player):
        """The pull stays through an edit of the pile and one of its prize, and the next dig comes back."""
        pull = json.loads(self.browser.evaluate(f"{player}.receipt()"))["pull"]
        won = next(each for each in pool() if each["id"] == pull["prizes"][0]["id"])
        self.edit(BANNER.name, lambda banner: banner["look"].update(colour="#ff0000"))
        self.browser.wait_for(f"{player}.getSetting('look.colour')[1] === 0")
        width = self.browser.evaluate(f"{player}.prize(0).width")
        self.edit(won["file"], lambda file: file["prize"].update(scale=0.5))
        self.browser.wait_for(f"{player}.prize(0).width < {width}")
        self.swipe(((100, 250), (250, 250)))
        self.browser.wait_until(self.takes, "a take")
        take = self.takes()[-1]
        self.assertEqual((take["pull"], take["matches"]), ({"seed": pull["seed"], "prizes": [won["id"]]}, True))
        played = run(PROGRAM, "play", self.served, *pull_options([won["id"]], pull["seed"]), "--gesture", take["gesture"], "--ticks", take["ticks"])
        self.assertEqual(json.loads(played)["hash"], take["hash"])
        self.assertEqual(self.browser.complaints(), [])

    def test_the_page_keeps_its_pull_through_edits_of_the_pile_and_the_prize(self):
        self.open(self.url, (390, 640), DRAW_NOTHING)
        self.browser.evaluate("started.then(made => void (window.session = made))")
        self.follow_edits("session.player.runtime")
        self.browser.evaluate("document.getElementById('pull-ten').click()")
        self.browser.wait_for("session.player.runtime.status().prizeCount === 10")

    def test_a_game_on_the_web_pulls_from_it(self):
        self.open(f"{site()}/stage.html", (300, 300), DRAW_NOTHING)
        self.call("begin", "element", "/treasures/banner.json", 300, 300, {"link": self.url})
        self.browser.evaluate(f"stage.dig.pull({json.dumps(pool()[1]['id'])}, {SEED})")
        self.follow_edits("stage.dig.player")

    def test_a_debug_build_of_godot_digs_the_editor_s_prize_in_place_of_its_own(self):
        won = pool()[1]
        self.edit(won["file"], lambda file: file["prize"].update(scale=0.5))
        found = ask("banner.gd", "gl_compatibility", {"trial": "link", "url": self.url, "prize": won["id"], "seed": SEED,
                                                      "takes": str(self.folder / "takes")})
        self.assertEqual(found["first"], pool()[0]["id"])
        self.browser.wait_until(self.takes, "a take")
        take = self.takes()[-1]
        self.assertEqual((take["pull"], take["matches"]), ({"seed": SEED, "prizes": [won["id"]]}, True))


class Link(Served):
    def setUp(self):
        super().setUp()
        self.serve(shutil.copy(SAND, self.folder / "Sun disc.json"))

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
