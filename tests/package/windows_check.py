"""Checks the Windows .zip under wine. `./dev package windows` runs it."""
import json
import re
import subprocess
import unittest
import urllib.request
import zipfile

from main_job import MainJob, package


class Windows(MainJob, unittest.TestCase):
    preferences = "应用 数据/sandsweep/preferences.json"
    # It draws with desktop OpenGL, which has no medium precision.
    picture_tolerance = 0.004

    @classmethod
    def unpack(cls):
        with zipfile.ZipFile(package("*windows*.zip")) as archive:
            archive.extractall(cls.scratch / "软件")
        (cls.data,) = (cls.scratch / "软件").iterdir()
        cls.manual = cls.data
        cls.program = ["wine", cls.data / "sandsweep.exe"]
        cls.editor = ["wine", cls.data / "Sandsweep Editor.exe"]
        cls.environment |= {"WINEPREFIX": str(cls.scratch / "wine"), "WINEDEBUG": "-all",
                            "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe,winedbg.exe="}
        (cls.scratch / "wine").mkdir()

        def run(*command):
            subprocess.run(command, env=cls.environment, check=True, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)

        # Keeps wine up between commands, and ends only this prefix's processes.
        run("wineserver", "--persistent")
        cls.addClassCleanup(run, "wineserver", "--wait")
        cls.addClassCleanup(run, "wineserver", "--kill")
        run("wine", "wineboot", "--init")
        # As for a user whose name is Chinese.
        run("wine", "reg", "add", r"HKCU\Volatile Environment", "/f", "/v", "APPDATA", "/d", f"Z:{cls.scratch}/应用 数据")

    def save(self, editor):
        editor.tool("xdotool", "key", "ctrl+s")
        editor.focus(editor.find_window("^Save the project$"))
        editor.tool("xdotool", "key", "Return")
        editor.wait_until(lambda: (self.work / "沙堆.sandsweep").exists(), "the saved project")
        editor.focus(editor.window)
        editor.settle()

    def test_the_live_link_serves_the_page_and_the_preset(self):
        with subprocess.Popen([*self.program, "serve", self.shipped("library/relic.json")], cwd=self.work,
                              env=self.environment, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
            try:
                url = json.loads(server.stdout.readline())["url"]
                direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
                self.assertIn(b"<canvas", direct.open(url, timeout=60).read())
                self.assertEqual(json.load(direct.open(url + "preset", timeout=60))["kind"], "sand")
            finally:
                server.kill()

    def test_it_needs_only_libraries_that_come_with_windows(self):
        system = {"advapi32", "comctl32", "comdlg32", "dwmapi", "gdi32", "imm32", "kernel32", "msvcrt", "ole32",
                  "opengl32", "shell32", "user32", "winmm", "ws2_32"}
        for (_, program), subsystem in ((self.program, "CUI"), (self.editor, "GUI")):
            headers = self.attempt(["x86_64-w64-mingw32-objdump", "-p"], program).stdout
            self.assertLessEqual(set(re.findall(r"dll name: (.+)\.dll", headers.lower())), system)
            self.assertIn(f"(Windows {subsystem})", headers)
        self.assertTrue((self.data / "fonts/wqy-microhei.ttc").is_file())
