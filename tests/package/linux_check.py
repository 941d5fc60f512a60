"""Checks the .deb and the .tar.gz. `./dev package` runs it."""
import json
import subprocess
import unittest
from pathlib import Path

from main_job import MainJob, package


class LinuxJob(MainJob):
    preferences = "用户/.config/sandsweep/preferences.json"

    @classmethod
    def use(cls, prefix):
        cls.prefix = prefix
        cls.program = cls.editor = [prefix / "bin/sandsweep"]
        cls.data = prefix / "share/sandsweep"
        cls.manual = prefix / "share/doc/sandsweep"
        preferences = cls.scratch / cls.preferences
        preferences.parent.mkdir(parents=True)
        preferences.write_text(json.dumps({"system_dialogs": False}))

    def save(self, editor):
        editor.key("ctrl+s")
        editor.key("Return")

    def test_the_desktop_can_list_it_and_open_projects_with_it(self):
        share = self.prefix / "share"
        outcome = self.attempt(["desktop-file-validate"], share / "applications/sandsweep.desktop")
        self.assertEqual((outcome.returncode, outcome.stdout), (0, ""))
        self.assertTrue((share / "icons/hicolor/scalable/apps/sandsweep.svg").is_file())
        self.attempt(["update-mime-database"], share / "mime")
        self.assertIn("application/x-sandsweep:*.sandsweep", (share / "mime/globs2").read_text())


class Deb(LinuxJob, unittest.TestCase):
    @classmethod
    def unpack(cls):
        # Into a root of its own, so that the check leaves this system as it is.
        root = cls.scratch / "root"
        (root / "var/lib/dpkg").mkdir(parents=True)
        subprocess.run(["dpkg", f"--root={root}", "--log=/dev/null", "--force-not-root,depends,bad-path",
                        "--install", package("*.deb")], check=True, capture_output=True)
        cls.use(root / "usr")

    def test_apt_can_meet_its_dependencies(self):
        outcome = self.attempt(["apt-get", "--simulate", "--reinstall", "install"], package("*.deb"))
        self.assertEqual(outcome.returncode, 0, outcome.stderr)
        depends = self.attempt(["dpkg-deb", "--field"], package("*.deb"), "Depends").stdout
        for name in ("libglfw3", "libsdl2-2.0-0", "libstb0", "libegl1", "fonts-wqy-microhei"):
            self.assertIn(name, depends)
        self.assertFalse((self.prefix / "lib").exists() or (self.data / "fonts").exists())


class Tarball(LinuxJob, unittest.TestCase):
    @classmethod
    def unpack(cls):
        folder = cls.scratch / "软件"
        folder.mkdir()
        subprocess.run(["tar", "-xzf", package("*.tar.gz"), "-C", folder], check=True)
        (prefix,) = folder.iterdir()
        cls.use(prefix)

    def test_it_brings_what_few_systems_have(self):
        lines = self.attempt(["ldd"], self.prefix / "bin/sandsweep-editor").stdout.splitlines()
        found = {line.split()[0]: Path(line.split()[2]).resolve() for line in lines if "=>" in line}
        for name in ("libglfw.so.3", "libstb.so.0",
                     *(name for name in found if name.startswith(("libtiff", "libOpenEXR", "libSDL2")))):
            self.assertIn(self.prefix, found[name].parents)
        self.assertTrue((self.data / "fonts/wqy-microhei.ttc").is_file())
