"""The add-on in Godot's editor, and the demo as an exported game."""
import re
import shutil
import subprocess
import time
import unittest
import zipfile
from pathlib import Path

from banners import verified
from godot.project import PACKAGES, complaints_in, new_project, opened_once, run_godot
from godot_engine import SYSTEM, godot, through_its_loader
from parity import PICTURES
from screen import on_screen
from support import SAND, run, scratch

LEFT_BUTTON, RIGHT_BUTTON, OTHER_DIGS = (120, 810), (360, 810), (420, 42)
EXPORT = """[preset.0]
name="Linux"
platform="Linux"
export_filter="all_resources"
include_filter=""
exclude_filter=""
[preset.0.options]
custom_template/release="{template}"
binary_format/embed_pck=false
binary_format/architecture="{architecture}"
"""


def sandy_share(picture):
    """Of the pixels that have the relic's sand's colour."""
    return float(run("convert", picture, "-alpha", "off", "-fuzz", "12%", "-fill", "black", "+opaque", "#d6b078", "-fill", "white",
                     "+opaque", "black", "-format", "%[fx:mean]", "info:"))


class GodotDemo(unittest.TestCase):
    def setUp(self):
        self.folder = scratch(self.addCleanup)
        with zipfile.ZipFile(PACKAGES / "sandsweep-godot-demo.zip") as archive:
            archive.extractall(self.folder / "demo")

    def start(self, *command):
        log = (self.folder / "log").open("w")
        self.addCleanup(log.close)
        program = subprocess.Popen([*map(str, command), "--audio-driver", "Dummy"], env=on_screen(), stdout=log, stderr=log, cwd=self.folder)
        self.addCleanup(program.wait)
        self.addCleanup(program.kill)

    def wait_for_sand(self, name, least):
        PICTURES.mkdir(parents=True, exist_ok=True)
        picture = PICTURES / f"{name}.png"
        deadline = time.monotonic() + 300
        while run("import", "-window", "root", picture, env=on_screen()) or sandy_share(picture) < least:
            self.assertLess(time.monotonic(), deadline, self.said())
            time.sleep(1)

    def said(self):
        return (self.folder / "log").read_text()

    def click(self, at, until):
        """A button is disabled for a moment after each dig."""
        deadline = time.monotonic() + 300
        while not until():
            self.assertLess(time.monotonic(), deadline, self.said())
            run("xdotool", "mousemove", *at, "click", 1, env=on_screen())
            for _ in range(20):
                time.sleep(0 if until() else 0.1)

    def test_the_importer_names_a_fault_and_leaves_other_json_alone(self):
        project = shutil.copytree(new_project(), self.folder / "project")
        (project / "broken.sandsweep.json").write_text(SAND.read_text().replace('"theta": ', '"theta": 9', 1))
        (project / "nameless.sandsweep.json").write_text('{"version": 2, "prize": {"rarity": "rare"}}')
        said = opened_once(project)
        self.assertRegex(said, r"broken\.sandsweep\.json: sand\.theta")
        self.assertRegex(said, r"nameless\.sandsweep\.json: .*prize\.id")
        self.assertTrue((project / "relic.sandsweep.json.import").exists())
        self.assertFalse((project / "gesture.json.import").exists())

    def test_every_public_member_has_a_class_doc(self):
        run_godot(new_project(), "--headless", "--doctool", self.folder, "--gdscript-docs", "res://addons/sandsweep")
        page = "".join(file.read_text() for file in self.folder.glob("Sandsweep*.xml"))
        members = re.findall(r'<(member|method|signal) name="([a-z]\w*)"[^>]*>(.*?)</\1>', page, re.DOTALL)
        self.assertGreater(len(members), 65)
        self.assertEqual([name for _, name, text in members if not re.sub(r"<[^>]*>", "", text).strip()], [])

    def test_the_editor_previews_the_dig(self):
        self.assertEqual(complaints_in(opened_once(self.folder / "demo")), [])
        self.start(godot(), "--path", self.folder / "demo", "--editor", "res://gacha.tscn", "--rendering-method", "gl_compatibility")
        self.wait_for_sand("godot-editor", 0.01)
        self.assertEqual(complaints_in(self.said()), [])

    def test_an_exported_game_plays_two_pulls_and_a_ten_pull_with_the_mouse(self):
        architecture = {"x86_64": "x86_64", "aarch64": "arm64"}[run("uname", "-m")]
        (self.folder / "demo/export_presets.cfg").write_text(EXPORT.format(template=SYSTEM / "usr/bin/godot-template-release", architecture=architecture))
        opened_once(self.folder / "demo")
        run_godot(self.folder / "demo", "--headless", "--export-release", "Linux", self.folder / "game")
        shutil.rmtree(self.folder / "demo")
        # A game finds its pack and its libraries beside the program that runs, which here is the loader.
        *environment, loader, flag, libraries, _ = through_its_loader(self.folder / "game")
        shutil.copy(loader, self.folder / "game.loader")
        self.start(*environment, "stdbuf", "-oL", self.folder / "game.loader", flag, libraries, self.folder / "game", "--position", "0,0")
        self.wait_for_sand("godot-game", 0.02)
        won = lambda: len(re.findall(r"^Won ", self.said(), re.MULTILINE))  # noqa: E731
        self.click(LEFT_BUTTON, lambda: "Pulled 1" in self.said())
        for swipe in range(200):
            if won():
                break
            height = 200 + swipe * 37 % 240
            path = [word for x in range(110, 390, 30) for word in ("mousemove", x, height, "sleep", 0.03)]
            run("xdotool", "mousemove", 110, height, "mousedown", 1, *path, "mouseup", 1, env=on_screen())
        self.assertEqual(won(), 1)
        time.sleep(4)
        run("import", "-window", "root", PICTURES / "godot-game-won.png", env=on_screen())
        receipt = next(Path(on_screen()["HOME"]).rglob("last-receipt.json"))
        self.assertEqual(verified(self, receipt)["events"][-1]["name"], "complete")

        # Skip takes the place of Ten-pull during a dig.
        self.click(LEFT_BUTTON, lambda: self.said().count("Pulled 1") == 2)
        self.click(RIGHT_BUTTON, lambda: won() >= 2)
        self.click(RIGHT_BUTTON, lambda: "Pulled 10" in self.said())
        self.click(RIGHT_BUTTON, lambda: won() >= 12)
        time.sleep(5)
        run("import", "-window", "root", PICTURES / "godot-game-ten.png", env=on_screen())
        self.assertEqual(verified(self, receipt)["events"][-1]["name"], "complete")
        self.click(OTHER_DIGS, lambda: "Sites: 4" in self.said())
        self.wait_for_sand("godot-game-sites", 0.02)
        # Debian's release template says this whenever a control is freed, even in an empty project.
        self.assertEqual([line for line in complaints_in(self.said()) if not re.search(r"nonexistent connection.*callable: ''", line)], [])
