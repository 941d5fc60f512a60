"""What the checks of `./dev test platforms` share."""
import atexit
import functools
import json
import os
import re
import shutil
import subprocess
import tempfile
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
PROGRAM = ROOT / "build/sandsweep"
BUILDS = ROOT / "build/platforms"
# The shipped water steps fast and the shipped sand is model 2, so released files stand for the other ways.
PRESETS = [*sorted((ROOT / "presets/library").glob("*.json")), *(ROOT / f"tests/presets/version-1/{kind}.json" for kind in ("sand", "water"))]
SAND = ROOT / "presets/library/relic.json"
WATER = ROOT / "presets/library/pour.json"
GESTURE = ROOT / "presets/gestures/conformance.json"
TICKS = 48  # Just after the gesture's last stroke.
CORES = int(os.environ.get("CMAKE_BUILD_PARALLEL_LEVEL") or os.cpu_count())

# The hash that each platform gave for each preset.
seen = {}


def run(*command, **options):
    """Returns what the command printed. If it fails, so does the check."""
    done = subprocess.run([str(word) for word in command], capture_output=True, text=True, check=False, **options)
    if done.returncode != 0:
        raise AssertionError(f"{done.args} ended with {done.returncode}:\n{done.stdout[-4000:]}{done.stderr[-4000:]}")
    return done.stdout.strip()


def scratch(add_cleanup):
    folder = Path(tempfile.mkdtemp(prefix="sandsweep-"))
    add_cleanup(shutil.rmtree, folder)
    return folder


def build(source, folder, *options, base=None, targets=("all",)):
    """With `base`, ccache finds its results again although that folder's name changes."""
    if shutil.which("ccache"):
        options += ("-DCMAKE_CXX_COMPILER_LAUNCHER=ccache",)
    run("cmake", "-S", source, "-B", folder, "-G", "Ninja", *options)
    run("cmake", "--build", folder, "--parallel", CORES, "--target", *targets,
        env={**os.environ, "CCACHE_BASEDIR": str(base)} if base else None)


@functools.cache
def native(preset, gesture=GESTURE, ticks=TICKS, options=()):
    """The report of this machine's own build."""
    return json.loads(run(PROGRAM, "play", preset, "--gesture", gesture, "--ticks", ticks, *options))


def check_hash(test, platform, preset, found, ticks=TICKS, options=()):
    test.assertEqual(found, native(preset, ticks=ticks, options=options)["hash"], f"{preset.name} on {platform}")
    seen.setdefault(platform, {})[preset] = found


def symbols(library, *options, nm="nm"):
    """The type and name of each symbol that `library` offers."""
    lines = run(nm, "--extern-only", "--defined-only", *options, library).splitlines()
    return [line.split()[1:] for line in lines if len(line.split()) == 3]


def declared_calls():
    header = (ROOT / "app/runtime/include/sandsweep.h").read_text()
    calls = set(re.findall(r"^SANDSWEEP_API [^(]*\b(sandsweep_\w+)\(", header, re.MULTILINE))
    assert "sandsweep_create" in calls
    return calls


def check_exports(test, library, nm="nm"):
    test.assertEqual({name for _, name in symbols(library, "--dynamic", nm=nm)}, declared_calls())


@functools.cache
def fetching_game():
    """Builds a game outside the checkout that fetches the runtime, static and without GL. Returns its folder."""
    folder = scratch(atexit.register)
    # A repository of the files as they are now, committed or not.
    repository = folder / "sandsweep.git"
    run("git", "init", "--bare", "--initial-branch=main", repository)
    git = ("git", "--git-dir", repository, "--work-tree", ROOT)
    run(*git, "add", "--all", cwd=ROOT)
    run(*git, "-c", "user.name=Test", "-c", "user.email=test@example.invalid", "commit", "-m", "Copy")
    shutil.copytree(HERE / "game", folder / "game")
    build(folder / "game", folder / "build", f"-DSANDSWEEP_URL={repository.as_uri()}", "-DSANDSWEEP_GL=OFF", base=folder)
    shutil.copy(folder / "build/game", folder / "static-game")
    return folder


@functools.cache
def library_without_gl():
    """Relinks that game's runtime as a shared library, and installs it. Returns the prefix."""
    folder = fetching_game()
    build(folder / "game", folder / "build", "-DSANDSWEEP_SHARED=ON", "-DSANDSWEEP_INSTALL=ON",
          "-DCMAKE_INSTALL_LIBDIR=lib", base=folder)
    run("cmake", "--install", folder / "build", "--prefix", folder / "installed")
    return folder / "installed"
