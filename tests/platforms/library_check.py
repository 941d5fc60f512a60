"""The runtime alone, as a project outside the checkout gets it."""
import shutil
import unittest

from support import (GESTURE, HERE, ROOT, SAND, TICKS, WATER, build, check_exports, check_hash, fetching_game,
                     library_without_gl, run, scratch, symbols)


class Library(unittest.TestCase):
    def play(self, game):
        for preset in (SAND, WATER):
            check_hash(self, "x86-64", preset, run(game, preset, GESTURE, TICKS))

    def test_shared_without_gl_from_the_installed_package(self):
        prefix = library_without_gl()
        folder = scratch(self.addCleanup)
        shutil.copytree(HERE / "game", folder / "game")
        build(folder / "game", folder / "build", f"-DCMAKE_PREFIX_PATH={prefix}")
        self.play(folder / "build/game")
        check_exports(self, prefix / "lib/libsandsweep.so")
        self.assertFalse(b"glGetString" in (prefix / "lib/libsandsweep.so").read_bytes())

    def test_static_without_gl_through_fetch_content(self):
        self.play(fetching_game() / "static-game")
        # Nothing of the editor's was even looked for.
        cache = (fetching_game() / "build/CMakeCache.txt").read_text().lower()
        for dependency in ("imgui", "glfw", "glm", "cli11", "catch2", "sandsweep_glad"):
            self.assertFalse(dependency in cache, dependency)

    def test_the_static_library_cannot_clash_with_a_game_s_own_stb_or_glad(self):
        run("cmake", "--build", ROOT / "build", "--target", "sandsweep-runtime")
        strong = [name for kind, name in symbols(ROOT / "build/app/libsandsweep.a") if kind in "TDBR"]
        self.assertIn("sandsweep_create", strong)
        self.assertEqual([name for name in strong if "sandsweep" not in name], [])
