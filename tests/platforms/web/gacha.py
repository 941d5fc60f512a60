"""The page plays a banner as a small gacha, and sounds."""
import json
import subprocess

from banners import BANNER, SEED, SPIES, pool, pull_options, verify
from support import PROGRAM, run
from web.layout import FAULTS, SCREENS
from web.page_test import PageTest

COUNT_SHADERS = """window.compiled = 0;
  { const {compileShader} = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.compileShader = function(shader) { ++compiled; compileShader.call(this, shader); }; }"""


class Gacha(PageTest):
    def receipt(self):
        return json.loads(self.browser.evaluate("session.player.runtime.receipt()"))

    def is_done(self):
        return self.browser.evaluate("gacha.classList.contains('done')")

    def dig_out(self):
        for swipe in range(200):
            height = 0.24 + swipe * 0.11 % 0.52
            ends = (0.15, 0.5, 0.85)[::1 if swipe % 2 else -1]
            for step, x in enumerate(ends):
                self.browser.touch("touchMove" if step else "touchStart", self.on_canvas(x, height))
                self.run_for(0.1)
            self.browser.touch("touchEnd")
            if self.is_done():
                return
            self.assertEqual(self.browser.evaluate("document.querySelectorAll('#result :is(.name, .rarity, canvas)').length"), 0)
        self.fail("the prize never came out")

    def skip(self):
        self.browser.evaluate("skip.click()")
        self.run_for(3)

    def test_two_pulls_are_dug_out_with_no_new_shader_and_a_receipt_verifies(self):
        self.browser.before_each_page(COUNT_SHADERS)
        # The commonest prize, and then the rarest.
        self.browser.before_each_page("window.roll = 0.01; Math.random = () => roll")
        self.open(BANNER)
        self.assertEqual(self.text("h1"), "treasures")
        self.assertIn("Demo odds", self.text("#caption"))
        compiled = []
        for turn, won in enumerate((pool()[0], pool()[-1])):
            if turn:
                self.browser.evaluate("roll = 0.999")
                self.press("#pull-one")
            self.assertNotIn(won["id"], self.browser.evaluate("stage.innerText"))
            self.dig_out()
            self.frames(3)
            self.assertEqual([self.text(".name"), self.text(".rarity"), self.text("#tally")], [won["id"], won["rarity"], f"{turn + 1}/{len(pool())}"])
            compiled.append(self.browser.evaluate("compiled"))
        self.assertGreater(compiled[0], 0)
        self.assertEqual(compiled[1], compiled[0])

        self.press("#save")
        saved = self.folder / "treasures.receipt.json"
        self.browser.wait_until(saved.exists, "the receipt")
        receipt = json.loads(saved.read_text())
        self.assertEqual((receipt["ending"], json.loads(verify(saved).stdout)["hash"]), ("dug", receipt["hash"]))
        receipt["pull"]["seed"] += 1
        saved.write_text(json.dumps(receipt))
        self.assertIn("pull.seed", verify(saved).stderr)

    def test_a_ten_pull_fills_the_shelf_once_and_fits_every_screen(self):
        self.browser.introduce_as(language="zh-CN")
        self.open(BANNER)
        self.assertEqual(self.text("#pull-ten"), "十连抽")
        for button in ("#pull-one", "#pull-ten"):
            self.press(button)
            for screen in SCREENS:
                self.turn(*screen)
                # Eight buttons fit the smallest screens only by being small.
                self.assertEqual([fault for fault in self.browser.evaluate(FAULTS) if 390 in screen or "small" not in fault], [], screen)
                self.assertEqual(self.browser.evaluate("document.querySelectorAll('.covers').length"), 0)
            self.turn(*SCREENS[0])
        ids = [each["id"] for each in self.receipt()["pull"]["prizes"]]
        for _ in range(2):
            self.restart()
            self.assertFalse(self.is_done())
            self.skip()
            self.assertTrue(self.is_done())
        self.press("#open-shelf")
        shelved = self.browser.evaluate("[...rows.querySelectorAll('li:has(canvas)')].map(item => [item.lastChild.textContent, item.firstChild.textContent])")
        self.assertEqual(dict(shelved), {each: f"×{ids.count(each)}" if ids.count(each) > 1 else "" for each in ids})

    def test_one_pull_holds_only_its_prize_and_names_stay_text(self):
        name, rarity = "</script><img src=x onerror='window.hit = 1'> {{module}} 沙", "<b>__proto__</b>"
        banner, first = json.loads(BANNER.read_text()), pool()[0]
        prize = json.loads((BANNER.parent / first["file"]).read_text())
        prize["prize"].update(id=name, rarity=rarity)
        banner["banner"]["rarities"][0]["name"] = rarity
        banner["banner"]["pool"] = [{"id": name, "rarity": rarity, "file": "odd.json"}, {**pool()[-1], "file": "never read.json"}]
        for file, content in (("odd.json", prize), ("named.json", banner)):
            (self.folder / file).write_text(json.dumps(content))
        self.open(self.folder / "named.json", *pull_options([name], SEED))
        played = run(PROGRAM, "play", self.folder / "named.json", *pull_options([name], SEED), "--ticks", 0)
        self.assertEqual(self.browser.evaluate("session.player.hash()"), json.loads(played)["hash"])
        self.assertFalse(self.browser.shows("#pull-one"))
        self.skip()
        self.assertEqual([self.text(".name"), self.text(".rarity"), self.browser.evaluate("window.hit")], [name, rarity, None])

    def test_a_pool_too_large_for_a_page_is_refused_with_advice(self):
        banner, first = json.loads(BANNER.read_text()), max(pool(), key=lambda each: (BANNER.parent / each["file"]).stat().st_size)
        prize = json.loads((BANNER.parent / first["file"]).read_text())
        banner["banner"]["pool"] = []
        for index in range(33_000_000 // len(json.dumps(prize))):
            prize["prize"]["id"] = str(index)
            (self.folder / f"{index}.json").write_text(json.dumps(prize))
            banner["banner"]["pool"].append({**first, "id": str(index), "file": f"{index}.json"})
        (self.folder / "large.json").write_text(json.dumps(banner))
        refused = subprocess.run([PROGRAM, "web", self.folder / "large.json", "-o", self.folder / "large.html"], capture_output=True, text=True, check=False)
        self.assertEqual((refused.returncode, (self.folder / "large.html").exists()), (1, False))
        self.assertRegex(refused.stderr, "large.json: .* at most 32 MB; .*--prize")

    def test_cues_sound_and_vibrate_until_they_are_muted(self):
        self.browser.before_each_page(SPIES)
        self.open(BANNER)
        self.browser.evaluate("session.feedback.sound.ready.then(() => {})")
        for muted in (False, True):
            self.press("#mute" if muted else "#restart")
            self.browser.wait_for("session.feedback.sound.unlocked")
            self.assertTrue(self.browser.evaluate("heard.every(source => source.stopped || !source.loop)"))
            self.restart()
            self.browser.evaluate("heard.length = felt.length = 0")
            self.drag(self.on_canvas(0.2, 0.5), self.on_canvas(0.8, 0.5))
            self.skip()
            names = self.browser.evaluate("[...session.feedback.sound.buffers].filter(([, clip]) => heard.some(({buffer}) => buffer === clip)).map(([name]) => name)")
            self.assertEqual({"loop", "complete"} & set(names), set() if muted else {"loop", "complete"})
            self.assertEqual(self.browser.evaluate("felt.length > 0"), not muted)
