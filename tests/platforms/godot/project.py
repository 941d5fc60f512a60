"""An empty Godot project outside the checkout, with the add-on installed as the manual says."""
import atexit
import functools
import json
import re
import shutil
import subprocess
import zipfile
from pathlib import Path

from banners import BANNER, rarest_file
from godot_engine import godot
from screen import on_screen
from support import GESTURE, HERE, ROOT, SAND, scratch

PACKAGES = ROOT / "build/packages"
RENDERERS = {"Godot Compatibility": "gl_compatibility", "Godot Mobile": "mobile"}
SETTINGS = """config_version=5
[display]
window/size/viewport_width=640
window/size/viewport_height=480
[editor_plugins]
enabled=PackedStringArray("res://addons/sandsweep/plugin.cfg")
"""
# What Godot says of a machine with no sound, desktop or GPU, and of its own rendering thread.
OF_THIS_MACHINE = re.compile(r"V-Sync|XIM|xkb|D-Bus|dbus|ALSA|[Aa]udio|root|xdg|is experimental|\(finalize\)|texture_2d_get")


def complaints_in(output: str) -> list[str]:
    return [line for line in output.splitlines() if re.match(r"(SCRIPT |USER )?(ERROR|WARNING)", line) and not OF_THIS_MACHINE.search(line)]


def run_godot(folder: Path, *arguments, **environment: str) -> str:
    """Returns all that it printed."""
    done = subprocess.run([godot(), "--path", folder, "--audio-driver", "Dummy", *map(str, arguments)], env=on_screen() | environment,
                          timeout=900, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, check=False)
    assert done.returncode == 0, f"Godot ended with {done.returncode}:\n{done.stdout[-6000:]}"
    return done.stdout


def opened_once(folder: Path) -> str:
    """Lets the editor import the project."""
    return run_godot(folder, "--headless", "--editor", "--quit-after", 120)


@functools.cache
def new_project() -> Path:
    folder = scratch(atexit.register)
    with zipfile.ZipFile(PACKAGES / "sandsweep-godot.zip") as archive:
        archive.extractall(folder)
    (folder / "project.godot").write_text(SETTINGS)
    shutil.copy(SAND, folder / "relic.sandsweep.json")
    shutil.copy(GESTURE, folder / "gesture.json")
    shutil.copytree(BANNER.parent, folder / "treasures")
    (folder / "treasures/banner.json").rename(folder / "treasures/banner.sandsweep.json")
    shutil.copy(rarest_file(), folder / "won.sandsweep.json")
    for script in (HERE / "godot").glob("*.gd"):
        shutil.copy(script, folder)
    said = opened_once(folder)
    assert complaints_in(said) == [], said[-6000:]
    return folder


def ask(script: str, renderer: str, question: dict, *options: str, expected_errors: int = 0, **environment: str) -> dict:
    """Runs one of the scripts beside this file, and returns what it found."""
    said = run_godot(new_project(), "--rendering-method", renderer, *options, "--script", script, "--", json.dumps(question), **environment)
    assert len(complaints_in(said)) == expected_errors, said[-6000:]
    found = json.loads(re.search(r"^FOUND (.*)$", said, re.MULTILINE)[1])
    assert found["renderer"] == renderer, said[-6000:]
    return found
