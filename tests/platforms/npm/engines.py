"""The element and the three engines' views, in Chromium as a phone."""
import json
import math
import os
import re
import subprocess

from banners import BANNER, SEED, SPIES, pool, pull_options
from npm.project import EXAMPLES, site, with_engines
from npm.stage_test import ENGINES, StageTest
from parity import PICTURES, mean_difference
from support import PROGRAM, SAND, TICKS, native, run
from web.page_test import DRAW_NOTHING

SIZE = (300, 300)


def colour_at(picture, x, y):
    return run("convert", picture, "-alpha", "off", "-depth", 8, "-format", f"%[hex:p{{{x},{y}}}]", "info:").lower()


class Engines(StageTest):
    def in_each_engine(self, check):
        for engine in ENGINES.values():
            with self.subTest(engine):
                self.begin(engine, "sand", SIZE)
                check(engine)
                self.assertEqual([text for text in self.browser.complaints() if not re.search("[Cc]ontext ?(Lost|Restored)", text)], [])

    def test_two_fingers_dig_a_turned_view_and_the_recording_replays(self):
        def on_screen(x, y):
            turned = complex(x - 0.5, y - 0.5) * 0.7 * complex(math.cos(0.4), math.sin(0.4))
            return SIZE[0] * (0.5 + turned.real), SIZE[1] * (0.5 + turned.imag)

        def check(engine):
            self.call("stage.turn", 0.4)
            self.call("frames", 2)
            self.swipe((on_screen(0.3, 0.8), on_screen(0.3, 0.2)), (on_screen(0.7, 0.2), on_screen(0.6, 0.7)))
            self.browser.wait_for("stage.dig.player.recording().split('\"up\"').length === 3")
            text, ticks, found = self.browser.evaluate("(p => [p.recording(), p.status().tick, p.hash()])(stage.dig.player)")
            ends = [(each["phase"], round(each["x"], 1), round(each["y"], 1)) for each in json.loads(text)["samples"] if each["phase"] != "move"]
            self.assertEqual(sorted(ends), [("down", 0.3, 0.8), ("down", 0.7, 0.2), ("up", 0.3, 0.2), ("up", 0.6, 0.7)])
            (self.folder / f"{engine}.json").write_text(text)
            self.assertEqual(found, native(SAND, self.folder / f"{engine}.json", ticks)["hash"])

        self.in_each_engine(check)

    def test_an_animated_card_of_the_game_s_lies_under_the_sand(self):
        def check(_):
            self.browser.evaluate("stage.dig.skip(), stage.dig.advance(5)")
            for colours in (("c83214", "1432c8"), ("ffff00", "00ffff")):
                self.call("showCard", *(f"#{colour}" for colour in colours))
                picture = self.picture()
                self.assertEqual((colour_at(picture, 150, 125), colour_at(picture, 150, 175)), colours)

        self.in_each_engine(check)

    def test_the_picture_comes_back_after_a_lost_context(self):
        def check(_):
            self.call("playTo", "/gesture.json", TICKS)
            self.call("show", True, "black")
            before = self.picture()
            self.call("loseContextAndRestore")
            self.assertLess(mean_difference(self.picture(), before), 0.1)

        self.in_each_engine(check)

    def fetched(self, folder):
        return [each["request"]["url"].split(folder)[1] for each in self.browser.params_of("Network.requestWillBeSent") if folder in each["request"]["url"]]

    def test_a_pull_fetches_only_its_prize_and_sounds_through_the_engine_s_audio(self):
        won = pool()[-1]
        untouched = json.loads(run(PROGRAM, "play", BANNER, *pull_options([won["id"]], SEED), "--ticks", 0))["hash"]
        for engine in ENGINES.values():
            with self.subTest(engine):
                self.open(f"{site()}/stage.html", SIZE, SPIES, DRAW_NOTHING)
                self.call("begin", engine, "/treasures/banner.json", *SIZE, {"sounds": "/sounds"})
                self.assertEqual(self.browser.evaluate(f"stage.dig.pull({json.dumps(won['id'])}, {SEED}).then(() => stage.dig.player.hash())"), untouched)
                self.assertEqual(self.fetched("/treasures/"), ["banner.json", won["file"]])
                self.browser.tap("body")
                self.browser.wait_for("stage.dig.sound.ready.then(() => stage.dig.sound.unlocked)")
                self.swipe(((60, 150), (240, 150)))
                self.browser.evaluate("stage.dig.skip()")
                self.browser.wait_for("heard.some(({loop}) => loop) && heard.some(({loop}) => !loop) && felt.length > 0")
                self.assertTrue(self.browser.evaluate("heard.every(source => source.to.to === (stage.audio ?? source.context.destination))"))
                self.assertTrue(self.browser.evaluate("stage.dig.pause(), heard.every(source => source.stopped || !source.loop)"))
                self.assertEqual([text for text in self.browser.complaints() if "AudioContext was not allowed" not in text or not self.browser.evaluate("!!stage.audio")], [])

    def test_the_example_of_a_banner_pulls_again(self):
        self.open(f"{site()}/gacha/index.html", (300, 400), DRAW_NOTHING)
        self.browser.wait_for("news.textContent.includes('Brush')")
        self.browser.evaluate("(({dig}) => (dig.skip(), dig.advance(5)))(document.querySelector('sandsweep-view'))")
        self.assertIn(self.browser.evaluate("news.textContent"), [f"Yours: {each['id']}" for each in pool()])
        self.browser.tap("#next")
        self.browser.wait_for("news.textContent.includes('Brush')")
        self.assertEqual((len(self.fetched("/prizes/")), self.browser.complaints()), (2, []))

    def dig_out(self, name):
        self.browser.wait_for("performance.getEntriesByType('resource').some(({name}) => name.includes('.wasm'))")
        for swipe in range(150):
            height = 120 + swipe * 23 % 100
            self.swipe(((70, height), (230, height)), steps=3)
            if swipe == 3:
                self.picture(PICTURES / f"example-{name}.png")
            if self.browser.evaluate("news.textContent") == "It is yours!":
                break
        self.assertEqual(self.browser.evaluate("news.textContent"), "It is yours!")

    def test_each_example_is_dug_out_and_fetches_only_sand(self):
        PICTURES.mkdir(parents=True, exist_ok=True)
        for name in EXAMPLES:
            with self.subTest(name):
                self.open(f"{site()}/{name}/index.html", (300, 340))
                self.dig_out(name)
                self.assertEqual(self.browser.complaints(), [])
                self.assertFalse(any("sandsweep-all" in each["request"]["url"] for each in self.browser.params_of("Network.requestWillBeSent")))

    def test_an_example_runs_in_vite_s_development_server(self):
        # Where CI is set, Vite would colour the port in its address.
        server = subprocess.Popen(["node", "node_modules/vite/bin/vite.js", "--host", "127.0.0.1", "--port", "0"], cwd=with_engines(),
                                  stdout=subprocess.PIPE, text=True, env={**os.environ, "NO_COLOR": "1"})
        self.addCleanup(server.communicate)
        self.addCleanup(server.terminate)
        url = next(found[0] for line in server.stdout if (found := re.search(r"http://127\.0\.0\.1:\d+/", line)))
        self.open(f"{url}element/", (300, 340))
        self.dig_out("element")

    def test_the_element_names_a_missing_preset_and_changes_to_water(self):
        self.begin("element", "sand", SIZE)
        load = "(view => (view.setAttribute('src', '{}'), view.ready))(document.querySelector('sandsweep-view'))"
        self.assertIn("missing.json", self.browser.evaluate(load.format("/missing.json") + ".catch(error => error.message)"))
        self.assertEqual(self.browser.evaluate(load.format("/water.json") + ".then(dig => dig.player.status().kind)"), "water")
        self.browser.evaluate("document.querySelector('sandsweep-view').remove()")
        self.assertIn("destroyed", self.browser.evaluate("frames(2).then(() => stage.dig.player.hash()).catch(error => error.message)"))
