"""Godot 4 from Debian unstable, unpacked into a folder of its own. As a program, it prints that folder,
which holds the launcher `godot` and gdextension_interface.h."""
import functools
import platform
import shlex
import sys
from pathlib import Path

from private_apt import unpack
from support import BUILDS, run

FOLDER = BUILDS / "godot-engine"
SYSTEM = FOLDER / "root"
LIBRARIES = SYSTEM / f"usr/lib/{platform.machine()}-linux-gnu"
# Godot opens its window's and its renderers' libraries by name, so its package does not list them.
PACKAGES = ("godot", "godot-template-debug", "godot-template-release", "libgl1", "libglx-mesa0", "libgl1-mesa-dri", "libegl1",
            "libvulkan1", "mesa-vulkan-drivers", "libx11-6", "libxcursor1", "libxext6", "libxi6", "libxinerama1", "libxrandr2",
            "libxrender1", "libxkbcommon0", "libfontconfig1")


def through_its_loader(program: Path) -> list[str]:
    """The command that runs a program of that Debian, with its software renderers."""
    driver = next((SYSTEM / "usr/share/vulkan/icd.d").glob("lvp_icd*.json"))
    return ["env", f"VK_DRIVER_FILES={driver}", f"LIBGL_DRIVERS_PATH={LIBRARIES}/dri", "LIBGL_ALWAYS_SOFTWARE=1",
            str(next(LIBRARIES.glob("ld-linux*"))), "--library-path", f"{LIBRARIES}:{LIBRARIES}/pulseaudio", str(program)]


@functools.cache
def godot() -> Path:
    launcher = FOLDER / "godot"
    if not launcher.exists():
        print("fetching Godot from Debian unstable", file=sys.stderr)
        unpack(FOLDER, "unstable", {"x86_64": "amd64", "aarch64": "arm64"}[platform.machine()], *PACKAGES)
        launcher.write_text(f'#!/bin/sh\nexec {shlex.join(through_its_loader(SYSTEM / "usr/bin/godot"))} "$@"\n')
        launcher.chmod(0o755)
    if not (FOLDER / "gdextension_interface.h").exists():
        run(launcher, "--headless", "--dump-gdextension-interface", cwd=FOLDER)
    return launcher


if __name__ == "__main__":
    print(godot().parent)
