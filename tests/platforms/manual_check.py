"""Runs after the other checks, and holds docs/platforms.md to what they saw."""
import os
import unittest

from support import ROOT, SAND, WATER, seen


class Manual(unittest.TestCase):
    def test_the_table_has_the_hashes_that_were_seen(self):
        manual = (ROOT / "docs/platforms.md").read_text()
        self.assertIn("| Platform | How it ran |", manual)
        rows = [line.split("|")[1] for line in manual.split("| Platform | How it ran |")[1].split("\n\n")[0].splitlines()[2:]]
        for platform, hashes in seen.items():
            with self.subTest(platform):
                self.assertTrue(any(platform in row for row in rows))
                self.assertIn(f"`{hashes[SAND]}` for `relic.json`, and `{hashes[WATER]}` for `pour.json`", " ".join(manual.split()))
        if os.environ.get("SANDSWEEP_EVERY_CHECK") == "1":
            self.assertEqual([row for row in rows if not any(platform in row for platform in seen)], [])
