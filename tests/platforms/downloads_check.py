"""Which libraries CMake downloads, and that it checks them. Local archives stand in for the network."""
import shutil
import unittest

import debian_sources
from support import ROOT, run, scratch


class Downloads(unittest.TestCase):
    def setUp(self):
        self.folder = scratch(self.addCleanup)

    def configure(self, *options):
        return run("cmake", "-S", ROOT, "-B", self.folder / "build", "-G", "Ninja", "-DSANDSWEEP_BUILD_TOOLS=OFF", *options)

    def test_the_pins_are_the_checksums_of_the_archives_that_debian_keeps_unchanged(self):
        for name in ("glad", "glfw", "imath", "json", "libzip", "pugixml", "qrcodegen", *debian_sources.PICTURE_LIBRARIES_IN_C):
            with self.subTest(name):
                self.assertIn(f"-DSANDSWEEP_ARCHIVES={debian_sources.ARCHIVES}", debian_sources.options_for(name))

    def test_an_archive_with_other_bytes_is_refused(self):
        file, _ = debian_sources.pins()["glad"]
        shutil.copy(debian_sources.download("pugixml"), self.folder / file)
        with self.assertRaisesRegex(AssertionError, r"does not match expected\s+value"):
            self.configure(f"-DSANDSWEEP_ARCHIVES={self.folder}", "-DSANDSWEEP_DOWNLOAD=glad")

    def test_libraries_that_are_too_old_are_replaced(self):
        (self.folder / "nlohmann").mkdir()
        (self.folder / "nlohmann/json.hpp").write_text(
            "".join(f"#define NLOHMANN_JSON_VERSION_{part}\n" for part in ("MAJOR 3", "MINOR 9", "PATCH 1")))
        glad = self.folder / "glad"
        glad.write_text("#!/bin/sh\necho 'usage: glad --generator {c,c-debug} --spec {gl,egl}'\n")
        glad.chmod(0o755)
        said = self.configure(f"-DSANDSWEEP_json_INCLUDE={self.folder}", f"-DSANDSWEEP_GLAD={glad}",
                              *debian_sources.options_for("json"), *debian_sources.options_for("glad"))
        self.assertIn("json 3.9.1 is older", said)
        self.assertIn("glad is older", said)
        self.assertIn("_deps/json-src/include", (self.folder / "build/compile_commands.json").read_text())
        run("cmake", "--build", self.folder / "build", "--target", "third_party_glad_gles2")
