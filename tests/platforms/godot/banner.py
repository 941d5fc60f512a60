"""Pulls, receipts and sound in the real engine."""
import json
import unittest

from banners import BANNER, SEED, check_pull, rarest
from godot.project import RENDERERS, ask
from support import TICKS, scratch


class GodotBanner(unittest.TestCase):
    def test_pulls_on_a_live_view_match_play_and_make_no_program(self):
        rules = json.loads(BANNER.read_text())["banner"]
        for renderer in RENDERERS.values():
            with self.subTest(renderer):
                programs, receipt = scratch(self.addCleanup), scratch(self.addCleanup) / "receipt.json"
                question = {"trial": "pulls", "prize": rarest()["id"], "seed": SEED, "ticks": TICKS, "receipt": str(receipt), "programs": str(programs)}
                found = ask("banner.gd", renderer, question, expected_errors=3, MESA_SHADER_CAPTURE_PATH=str(programs))
                check_pull(self, found["hash"], receipt)
                self.assertEqual((found["pool"], found["rarities"]), (rules["pool"], [rarity["name"] for rarity in rules["rarities"]]))
                for cause, word in zip(found["causes"], ("mythic", "seed", "null"), strict=True):
                    self.assertIn(word, cause)
                self.assertIn("seed", found["differs"])
                self.assertEqual(found["verified"], ["", found["hash"]])
                self.assertCountEqual(found["completed"], [rarest()["id"], "late", *(listed["id"] for listed in rules["pool"][-9:])])
                self.assertGreater(min(found["programs_before"]), 0)
                self.assertEqual(found["programs_after"], found["programs_before"])

    def test_cues_reach_the_bus_unless_the_view_is_hidden_or_paused(self):
        found = ask("banner.gd", "gl_compatibility", {"trial": "sounds", "prize": rarest()["id"]})
        self.assertIn(found["loops"][0], found["brushing"])
        self.assertNotIn(found["loops"][1], found["brushing"])
        self.assertIn(found["loops"][1], found["on_a_material"])
        self.assertIn("complete", found["finishing"])
        self.assertEqual(found["cues"]["complete"]["prize"], 0)
        self.assertGreater(found["cues"]["pulse"]["seconds"], 0)
        self.assertEqual((found["hidden"], found["paused"]), ([], []))
        self.assertIn(found["loops"][1], found["shown"])
