"""The editor under a second toolchain: Clang, libc++, and a current release of each C++ library, built from its source."""
import json
import unittest

import debian_sources
from support import BUILDS, GESTURE, PRESETS, ROOT, TICKS, build, check_hash, run

FOLDER = BUILDS / "clang"
WINDOW_TESTS = ("paint and play and tune and scrub and export*", "the window pours and stirs and scrubs back*",
                "every panel and dialog opens in Chinese*", "a 240 Hz pen ramp*", "the editor survives 450 random actions*")


class Clang(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        # The system's builds of these suit any C++ library. The package for Windows builds them from source.
        names = [name for name in debian_sources.PACKAGES if name not in debian_sources.PICTURE_LIBRARIES_IN_C]
        sources = [option for name in names for option in debian_sources.options_for(name)]
        # Asserts stay on, since Dear ImGui reports its misuse only through them.
        build(ROOT, FOLDER, "-DCMAKE_C_COMPILER=clang-19", "-DCMAKE_CXX_COMPILER=clang++-19",
              "-DCMAKE_CXX_FLAGS=-stdlib=libc++", "-DCMAKE_C_FLAGS_RELEASE=-O1", "-DCMAKE_CXX_FLAGS_RELEASE=-O1",
              "-DSANDSWEEP_WARNINGS_AS_ERRORS=ON", f"-DSANDSWEEP_DOWNLOAD={';'.join(names)}", *sources,
              targets=("sandsweep", "sandsweep-c-player", "sandsweep-tests-editor"))

    def test_it_uses_libcxx_and_none_of_the_system_s_copies(self):
        needed = run("readelf", "--dynamic", FOLDER / "sandsweep-editor")
        self.assertIn("libc++.so", needed)
        self.assertNotRegex(needed, r"lib(stdc\+\+|glfw|SDL2[-.\d]*|imgui|stb|z|zip|pugixml|OpenEXR[-_\d]*)\.so")
        headers = run("ninja", "-C", FOLDER, "-t", "deps")
        self.assertIn("imgui.h", headers)
        self.assertNotRegex(headers, r"/usr/include/(CLI|GLFW|catch2|glm|hwy|imgui|nlohmann|rapidjson|stb)/")

    def test_every_shipped_preset_gives_the_native_hash(self):
        for preset in PRESETS:
            with self.subTest(preset.name):
                report = run(FOLDER / "sandsweep", "play", preset, "--gesture", GESTURE, "--ticks", TICKS)
                check_hash(self, "Clang", preset, json.loads(report)["hash"])

    def test_the_editor_paints_and_tunes_and_scrubs_and_exports(self):
        for name in WINDOW_TESTS:
            with self.subTest(name):
                self.assertIn("All tests passed", run(FOLDER / "sandsweep-tests-editor", name))
