"""Runs Mesa's drivers for phones' GPUs without the hardware, which drm-shim fakes."""
import functools
import hashlib
import os
import platform
import sys
from dataclasses import dataclass
from pathlib import Path

from cache import HERE, made_once
from private_apt import unpack
from support import run

MACHINES = {"arm64": "aarch64", "amd64": "x86_64"}


@dataclass(frozen=True)
class Gpu:
    name: str
    release: str
    architecture: str
    driver: str
    environment: tuple[tuple[str, str], ...]


def mali(name: str, identifier: str) -> Gpu:
    # Debian builds this driver for ARM alone.
    return Gpu(name, "trixie", "arm64", "panfrost", (("PAN_GPU_ID", identifier), ("BIFROST_MESA_DEBUG", "shaderdb")))


GPUS = {
    "g52": mali("Mali-G52", "7212"),
    "g57": mali("Mali-G57", "9093"),
    "adreno": Gpu("Adreno 618", "unstable", "arm64" if platform.machine() == "aarch64" else "amd64", "freedreno",
                  (("FD_GPU_ID", "618"), ("FD_MESA_DEBUG", "shaderdb"))),
}


@functools.cache
def unpacked(release: str, architecture: str) -> Path:
    """The root of a system that holds that release's Mesa and what it needs."""
    def fetch(folder: Path) -> None:
        print(f"fetching Mesa from Debian {release}, for {architecture}", file=sys.stderr)
        unpack(folder, release, architecture, "libegl1", "libegl-mesa0", "libgles2", "mesa-drm-shim")

    return made_once(f"mesa-{release}-{architecture}", fetch) / "root"


def libraries(gpu: Gpu) -> Path:
    return unpacked(gpu.release, gpu.architecture) / f"usr/lib/{MACHINES[gpu.architecture]}-linux-gnu"


def version(gpu: Gpu) -> str:
    return next(libraries(gpu).glob("libgallium-*.so")).name.split("-")[1]


def linker_program(gpu: Gpu) -> Path:
    source = HERE / "link_programs.c"

    def build(folder: Path) -> None:
        # The Khronos headers are the same on every architecture.
        run(f"{MACHINES[gpu.architecture]}-linux-gnu-gcc", "-O1", "-idirafter", "/usr/include", source, "-o", folder / "link",
            libraries(gpu) / "libEGL.so.1", libraries(gpu) / "libGLESv2.so.2", "-Wl,--allow-shlib-undefined")

    return made_once(f"link-{gpu.architecture}-{hashlib.sha256(source.read_bytes()).hexdigest()[:8]}", build) / "link"


def link(gpu: Gpu, files: list[Path]) -> list[str]:
    """What the driver says of each program. `files` are vertex and fragment shaders in turn."""
    machine = MACHINES[gpu.architecture]
    folder = libraries(gpu)
    # Pointer authentication, which later cores have, is slow to emulate.
    emulator = () if platform.machine() == machine else (f"qemu-{machine}", "-cpu", "cortex-a72")
    environment = {"PATH": os.environ["PATH"], "MESA_SHADER_CACHE_DISABLE": "true", "GALLIUM_THREAD": "0",
                   "__EGL_VENDOR_LIBRARY_DIRS": str(folder.parents[1] / "share/glvnd/egl_vendor.d"), **dict(gpu.environment)}
    printed = run(*emulator, next(folder.glob("ld-linux-*")), "--library-path", folder, "--preload",
                  folder / f"lib{gpu.driver}_noop_drm_shim.so", linker_program(gpu), *files, env=environment)
    return printed.split("=== program")[1:]
