"""Stirring and tilting a tank."""
from support import ROOT
from web.page_test import PageTest
from web.presets import still_tank

# It says only what the test says.
FAKE_SENSOR = """addEventListener('deviceorientation', event => event.isTrusted && event.stopImmediatePropagation());
  window.sense = (beta, gamma) => dispatchEvent(new DeviceOrientationEvent('deviceorientation', {beta, gamma}))"""


class Water(PageTest):
    def test_a_swipe_on_the_water_s_side_lands_in_it(self):
        self.open(still_tank())
        self.drag(self.on_canvas(0.35, 0.55), self.on_canvas(0.65, 0.55))
        [stroke] = self.strokes()
        for sample in stroke:
            self.assertTrue(0 < sample["x"] < 1 and 0.7 < sample["y"] <= 1, sample)
        self.assertGreater(stroke[-1]["x"] - stroke[0]["x"], 0.3)

    def test_silt_waits_for_a_touch_and_shows_its_progress(self):
        shown = "['percent', 'skip', 'tilt', 'tools'].map(id => element(id).offsetWidth > 0)"
        self.open(still_tank())
        self.assertEqual(self.browser.evaluate(shown), [False, False, True, False])
        self.really_draw()
        self.open(ROOT / "presets/library/rinse.json")
        self.assertEqual(self.browser.evaluate(shown), [True, True, True, False])
        self.assertEqual((self.text("#hint"), self.status()["tick"]), ("Aim the jet", 0))
        self.drag(self.on_canvas(0.3, 0.5), self.on_canvas(0.7, 0.5))
        self.keep_screenshot("silt")
        self.press("#skip")
        self.browser.wait_for("percent.textContent === '100%'")

    def check_tilt_goes_out(self, saying):
        self.press("#tilt")
        self.browser.wait_for("note.textContent !== ''")
        self.assertIn(saying, self.text("#note"))
        self.assertFalse(self.pressed("#tilt"))

    def test_tilt_goes_out_and_says_why(self):
        self.open(still_tank())
        self.browser.call("Emulation.setSensorOverrideEnabled", enabled=True, type="relative-orientation", metadata={"available": False})
        self.check_tilt_goes_out("No tilt sensor")
        self.browser.evaluate("DeviceOrientationEvent.requestPermission = async () => 'denied'; 0")
        self.check_tilt_goes_out("not allowed")
        self.browser.evaluate("Object.defineProperty(window, 'isSecureContext', {value: false}); 0")
        self.check_tilt_goes_out("https")

    def test_a_late_sensor_lights_tilt_and_a_turned_screen_is_level_again(self):
        self.browser.before_each_page(FAKE_SENSOR)
        self.open(still_tank())
        self.browser.evaluate("TiltSwitch.PATIENCE_MILLISECONDS = 0")
        self.check_tilt_goes_out("No tilt sensor")
        self.browser.evaluate("sense(0, 0); sense(0, 30)")
        self.assertEqual((self.pressed("#tilt"), self.text("#note")), (True, ""))
        self.run_for(0.1)
        self.turn(760, 390, angle=90)
        self.browser.evaluate("sense(0, -60)")
        self.assertEqual([(sample["x"], sample["y"]) for sample in self.samples()], [(0.5, 0), (0, 0)])
