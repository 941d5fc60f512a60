"""The page plays what the native runtime plays."""
import json
import re

from support import GESTURE, PRESETS, PROGRAM, ROOT, SAND, TICKS, WATER, check_hash, native, run
from web.page_test import PageTest
from web.presets import flat_pile

# The canvas's pixels, shrunk to a size that is quick to compare.
PICTURE = """(() => {
  session.player.draw();
  const small = Object.assign(document.createElement('canvas'), {width: 32, height: 32}).getContext('2d');
  small.drawImage(canvas, 0, 0, 32, 32);
  return [...small.getImageData(0, 0, 32, 32).data];
})()"""


class Replay(PageTest):
    def setUp(self):
        super().setUp()
        self.really_draw()

    def swipe(self, *strokes, halfway=lambda: None):
        """Each stroke is a finger's (x, y, x, y), from 0 to 1 across the canvas."""
        box = self.browser.box("#canvas")
        steps = 6
        for step in range(steps + 1):
            share = step / steps
            self.browser.touch("touchMove" if step else "touchStart",
                               *[(box["x"] + box["width"] * (x0 + (x1 - x0) * share),
                                  box["y"] + box["height"] * (y0 + (y1 - y0) * share)) for x0, y0, x1, y1 in strokes])
            self.frames(1)
            if step == steps // 2:
                halfway()
        self.browser.touch("touchEnd")

    def lose_and_restore_context(self):
        self.lose_context()
        self.restore_context()

    def download_and_replay(self, preset):
        """Returns the gesture's samples, and the native report at the tick at which it was saved."""
        self.browser.tap("#save")
        file = self.folder / f"{preset.stem}.gesture.json"
        self.browser.wait_until(lambda: file.exists() and file.read_text().endswith("}\n"), "the download")
        tick, found = re.fullmatch(r"Saved at tick (\d+), hash (\w{16})", self.browser.evaluate("note.textContent")).groups()
        report = native(preset, file, int(tick))
        self.assertEqual(found, report["hash"])
        self.assertNotEqual(found, json.loads(run(PROGRAM, "play", preset, "--ticks", tick))["hash"])
        return json.loads(file.read_text())["samples"], report

    def test_the_address_sets_the_quality_and_an_idle_frame_draws_nothing(self):
        self.open(SAND, fragment="#low")
        low = self.browser.evaluate(PICTURE)
        self.browser.evaluate("""(() => {
          window.draws = 0;
          session.player.draw = () => { ++draws; Player.prototype.draw.call(session.player); };
          session.requestFrame();
        })()""")
        self.frames(2)
        self.assertEqual(self.browser.evaluate("draws"), 0)
        self.browser.evaluate("location.hash = '#high'")
        self.browser.wait_for("draws === 1")
        self.assertNotEqual(self.browser.evaluate(PICTURE), low)

    def dig(self, preset, backend):
        self.open(preset, fragment="#gpu" if backend == "gpu" else "")
        self.assertEqual(self.browser.evaluate("session.player.status().backend"), backend)
        start = self.browser.evaluate("session.player.hash()")
        self.swipe((0.2, 0.42, 0.85, 0.45), (0.8, 0.6, 0.15, 0.58), halfway=self.lose_and_restore_context)
        self.browser.tap("#tools button[value='2']")
        self.swipe((0.5, 0.25, 0.5, 0.8))
        self.browser.wait_for("!session.frameRequested")
        self.keep_screenshot(f"sand-{backend}")

        before = self.browser.evaluate(PICTURE)
        self.assertGreater(len(set(before)), 50)
        self.lose_and_restore_context()
        self.assertLessEqual(max(abs(a - b) for a, b in zip(before, self.browser.evaluate(PICTURE))), 2)

        samples, report = self.download_and_replay(preset)
        self.assertEqual(sum(sample["phase"] == "down" for sample in samples), 3)
        self.assertAlmostEqual(next(sample["x"] for sample in samples if sample["phase"] == "down"), 0.2, delta=0.01)
        self.assertEqual(self.browser.evaluate("session.player.status().tool"), 2)
        self.assertEqual(self.browser.evaluate("percent.textContent"), f"{int(report['revealed'] * 100)}%")
        fired = self.browser.evaluate("[...document.querySelectorAll('.fired')].map(event => event.id)")
        self.assertEqual(fired, [event["name"] for event in report["events"] if event.get("prize", -1) == -1])
        self.assertIn("glimpse", fired)

        self.browser.tap("#skip")
        self.browser.wait_for("complete.classList.contains('fired')")
        self.browser.tap("#restart")
        self.browser.wait_for("percent.textContent === '0%' && !document.querySelector('.fired')")
        self.assertEqual(self.browser.evaluate("session.player.hash()"), start)

    def test_sand_on_the_cpu_replays_natively_after_losing_the_context(self):
        self.dig(SAND, "cpu")

    def test_sand_on_the_gpu_replays_natively_after_losing_the_context(self):
        self.dig(flat_pile(), "gpu")

    def test_water_replays_natively_after_a_tilt_and_losing_the_context(self):
        self.browser.call("DeviceOrientation.setDeviceOrientationOverride", alpha=0, beta=0, gamma=0)
        self.open(WATER)
        self.browser.tap("#tilt")
        self.browser.wait_for("tilt.getAttribute('aria-pressed') === 'true'")
        self.browser.evaluate("addEventListener('deviceorientation', event => window.gamma = event.gamma)")
        for gamma in (0, 30):
            # Only a change is reported, and a turn about the vertical is no tilt.
            self.browser.call("DeviceOrientation.setDeviceOrientationOverride", alpha=10, beta=0, gamma=gamma)
            self.browser.wait_for(f"Math.round(window.gamma) === {gamma}")
        self.swipe((0.3, 0.55, 0.7, 0.55), halfway=self.lose_and_restore_context)
        self.frames(4)
        self.keep_screenshot("water")
        self.assertGreater(len(set(self.browser.evaluate(PICTURE))), 50)
        samples, _ = self.download_and_replay(WATER)
        self.assertIn((0.5, 0), [(sample["x"], sample["y"]) for sample in samples if sample["phase"] == "tilt"])
        self.assertIn("down", [sample["phase"] for sample in samples])

    def test_every_shipped_preset_draws_and_gives_the_native_hash(self):
        for preset in PRESETS:
            with self.subTest(preset.name):
                self.open(preset)
                found = self.browser.evaluate(f"""(() => {{
                  const {{player}} = session;
                  player.restart();
                  player.queueGesture({json.dumps(GESTURE.read_text())});
                  for (let tick = 1; tick <= {TICKS}; ++tick) player.advance(tick / 60);
                  return player.hash();
                }})()""")
                check_hash(self, "Chromium", preset, found)
                self.assertGreater(len(set(self.browser.evaluate(PICTURE))), 20)

    def test_a_project_gives_the_page_that_its_export_gives(self):
        for name in ("sand", "water"):
            with self.subTest(name):
                project, preset = ROOT / f"tests/presets/version-1/{name}.sandsweep", self.folder / f"{name}.json"
                run(PROGRAM, "export", project, "-o", preset)
                run(PROGRAM, "web", project, "-o", self.folder / "direct.html")
                self.open(preset)
                self.assertEqual((self.folder / "direct.html").read_bytes(), (self.folder / f"{name}.html").read_bytes())
