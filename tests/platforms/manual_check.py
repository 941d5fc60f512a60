"""Runs after all the other checks, and holds docs/platforms.md to what they saw."""
import unittest

from support import ROOT, SAND, WATER, seen


class Manual(unittest.TestCase):
    def test_the_table_has_the_hashes_that_were_seen(self):
        rows = [line for line in (ROOT / "docs/platforms.md").read_text().splitlines() if line.count("|") == 5]
        for platform in ("x86-64", "Clang", "aarch64", "Windows", "Chromium", "Mono", "JNI"):
            with self.subTest(platform):
                row = next(row for row in rows if platform in row.split("|")[1])
                self.assertIn(f"| `{seen[platform][SAND]}` | `{seen[platform][WATER]}` |", row)
