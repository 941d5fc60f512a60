"""SandsweepView in the real engine, in both renderers."""
import json
import unittest

from godot.project import RENDERERS, ask
from parity import LIMIT, SCENES, Scene, mean_difference
from support import SAND, TICKS, WATER, native, scratch


class GodotView(unittest.TestCase):
    def setUp(self):
        self.folder = scratch(self.addCleanup)

    def in_each_renderer(self, script, trial, check, expected_errors=0, **question):
        for renderer in RENDERERS.values():
            with self.subTest(renderer):
                check(ask(script, renderer, {"trial": trial, "ticks": TICKS, **question}, expected_errors=expected_errors))

    def test_it_turns_scales_fades_and_is_clipped_as_a_texture_would_be(self):
        def check(_):
            for effect in ("rotation", "scale", "modulate", "clipping", "hdr"):
                self.assertLess(mean_difference(self.folder / f"{effect}-view.png", self.folder / f"{effect}-expected.png"), LIMIT / 4, effect)
            self.assertGreater(mean_difference(self.folder / "rotation-view.png", self.folder / "clipping-view.png"), 5)

        self.in_each_renderer("pictures.gd", "effects", check, folder=str(self.folder), reference=str(SCENES[0].reference(None)))

    def test_a_living_viewport_is_the_prize_and_the_signals_come_in_order(self):
        def check(found):
            self.assertEqual(found["heard"], ["glimpsed", "recognised", "SKIPPED"])
            self.assertEqual(found["seen"], ["ff0000", "0000ff", "00ff00", "ffff00", "00ffff", "00ff00"])

        self.in_each_renderer("pictures.gd", "own_pictures", check)

    def test_two_fingers_dig_a_turned_view_in_a_scroll_container_while_the_tree_is_paused(self):
        def check(found):
            dig = found["dig"]
            samples = json.loads(dig["gesture"])["samples"]
            ends = [(sample["phase"], round(sample["x"], 2), round(sample["y"], 2)) for sample in samples if sample["phase"] != "move"]
            self.assertEqual(sorted(ends), [("down", 0.3, 0.8), ("down", 0.7, 0.2), ("up", 0.3, 0.2), ("up", 0.6, 0.7)])
            gesture = self.folder / f"{found['renderer']}.json"
            gesture.write_text(dig["gesture"])
            self.assertEqual(dig["hash"], native(SAND, gesture, dig["ticks"])["hash"])
            self.assertEqual(found["ticks_while_stopped"], 0)
            self.assertEqual(found["scroll_after_digging"], 30)
            self.assertGreater(found["scroll_after_dragging"], 30)

        self.in_each_renderer("playing.gd", "fingers", check)

    def test_the_look_and_the_preset_change_while_it_plays(self):
        def check(found):
            for key in ("recoloured", "kept", "kept_after_refusals", "water", "restored"):
                self.assertTrue(found[key], key)
            self.assertEqual(len(found["causes"]), 2)
            self.assertIn("sand.theta", found["causes"][1])

        self.in_each_renderer("playing.gd", "changes", check, expected_errors=2, water=str(WATER),
                              recoloured=str(Scene("red", SAND, ("look.colour=#ff0000",)).preset))

    def test_it_is_called_before_it_is_in_the_tree_and_leaves_when_it_completes(self):
        self.in_each_renderer("playing.gd", "short_life", lambda found: self.assertEqual((found["set_early"], found["colour"]), (True, [1, 0, 0])))

    def test_the_mobile_renderer_may_have_a_thread_of_its_own(self):
        # With that thread, even an empty project ends with a leak.
        found = ask("pictures.gd", "mobile", {"trial": "own_pictures"}, "--render-thread", "separate", expected_errors=1)
        self.assertEqual(found["seen"][3:], ["ffff00", "00ffff", "00ff00"])
