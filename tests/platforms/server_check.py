"""The windowless commands, for a server that has no GLFW, X11 or Dear ImGui."""
import json
import re
import shutil
import subprocess
import unittest

from support import GESTURE, PROGRAM, ROOT, SAND, TICKS, native, run, scratch

# Of the fonts, the commands embed only Inter, for the lettering on sheets and films.
WINDOWING = re.compile(r"glfw|imgui|X11|xcb|wayland|fonts/(?!\w+/inter/)|lib(E|Open)?GL", re.IGNORECASE)


class Server(unittest.TestCase):
    def setUp(self):
        self.folder = scratch(self.addCleanup)

    def test_the_ordinary_program_works_alone_and_loads_no_windowing_library(self):
        program = shutil.copy(PROGRAM, self.folder)
        loaded = {"LD_DEBUG": "files", "LD_DEBUG_OUTPUT": str(self.folder / "loaded")}
        report = run(program, "play", SAND, "--gesture", GESTURE, "--ticks", TICKS, "--thickness", "pile.png",
                     cwd=self.folder, env=loaded)
        self.assertEqual(json.loads(report)["hash"], native(SAND)["hash"])
        run(program, "import", "pile.png", "-o", "pile.json", cwd=self.folder, env=loaded)
        run(program, "feel", SAND, env=loaded)
        libraries = {name for log in self.folder.glob("loaded.*") for name in re.findall(r"file=(\S+)", log.read_text())}
        self.assertIn("libc.so.6", libraries)
        self.assertEqual([name for name in libraries if WINDOWING.search(name)], [])

        editor = subprocess.run([program], capture_output=True, text=True, check=False)
        self.assertEqual(editor.returncode, 1)
        self.assertIn("the editor is not beside this program", editor.stderr)

    def test_it_hands_the_editor_a_file_that_is_named_like_an_option(self):
        program = shutil.copy(PROGRAM, self.folder)
        shutil.copy(PROGRAM.with_name("sandsweep-editor"), self.folder)
        shutil.copy(SAND, self.folder / "--help")
        editor = subprocess.run([program, "--", "--help"], cwd=self.folder, env={}, capture_output=True, text=True, check=False)
        self.assertEqual(editor.returncode, 1)
        self.assertIn("the editor needs a display", editor.stderr)

    def test_without_them_the_program_is_built_from_sources_that_need_none(self):
        run("cmake", "-S", ROOT, "-B", self.folder, "-G", "Ninja", "-DCMAKE_DISABLE_FIND_PACKAGE_X11=ON",
            "-DCMAKE_DISABLE_FIND_PACKAGE_glfw3=ON")
        commands = run("ninja", "-C", self.folder, "-t", "commands", "sandsweep")
        self.assertNotRegex(commands.replace(str(self.folder), ""), WINDOWING)
        # The ordinary build made the same objects, and knows which headers each one read.
        objects = re.findall(r" -o (\S+\.o) ", commands)
        headers = run("ninja", "-C", ROOT / "build", "-t", "deps", *objects)
        self.assertEqual(headers.count("(VALID)"), len(objects))
        self.assertIn("app/cli/play.cpp", headers)
        self.assertNotRegex(headers, WINDOWING)
