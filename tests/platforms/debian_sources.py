"""The libraries' sources from Debian's newer releases, through this system's own mirror, in place of downloads."""
import functools
import hashlib
import re
import shutil
import sys

from private_apt import private_apt
from support import BUILDS, ROOT, run

FOLDER = BUILDS / "sources"
ARCHIVES = FOLDER / "archives"
# Each library's release of Debian, and its source package there.
PACKAGES = {
    "catch2": ("unstable", "catch2"),
    "highway": ("unstable", "highway"),
    "httplib": ("unstable", "cpp-httplib"),
    "imgui": ("unstable", "imgui"),
    "cli11": ("trixie", "cli11"),
    "glad": ("trixie", "python-glad"),
    "glfw": ("trixie", "glfw3"),
    "glm": ("unstable", "glm"),
    "json": ("trixie", "nlohmann-json3"),
    "libzip": ("trixie", "libzip"),
    "pugixml": ("trixie", "pugixml"),
    "qrcodegen": ("trixie", "qr-code-generator"),
    "rapidjson": ("trixie", "rapidjson"),
    "sdl": ("trixie", "libsdl2"),
    "stb": ("trixie", "libstb"),
    "zlib": ("trixie", "zlib"),
    "imath": ("trixie", "imath"),
    "openexr": ("trixie", "openexr"),
    "lcms": ("trixie", "lcms2"),
    "libjpeg": ("trixie", "libjpeg-turbo"),
    "libpng": ("trixie", "libpng1.6"),
    "libtiff": ("trixie", "tiff"),
    "libwebp": ("trixie", "libwebp"),
}
PICTURE_LIBRARIES_IN_C = ("lcms", "libjpeg", "libpng", "libtiff", "libwebp")


def pins():
    """The file name and SHA-256 of each library's pinned archive."""
    text = (ROOT / "third_party/cmake/pins.cmake").read_text()
    return {name: (file, sha256) for name, file, sha256 in re.findall(r"sandsweep_pin\((\w+) (\S+)\s+\S+\s+(\w+)\)", text)}


@functools.cache
def apt_for(release):
    return private_apt(FOLDER / f"apt-{release}", release)


def download(name):
    """Debian's copy of the authors' archive, checked against the release's signed index."""
    release, package = PACKAGES[name]
    listed = run(*apt_for(release), "source", "--only-source", "--print-uris", package)
    address, file, checksum = re.search(r"^'(\S+)' (\S+\.orig\.tar\.\w+) \d+ (\S+)$", listed, re.MULTILINE).groups()
    if not (FOLDER / file).exists():
        run("/usr/lib/apt/apt-helper", "-oAcquire::Retries=3", "download-file", address, FOLDER / file, checksum)
    return FOLDER / file


@functools.cache
def options_for(name):
    """Makes a library's source ready, and returns the CMake options that lead to it. An archive that is the pinned one
    goes through the checksum. Debian has repacked some, and those are unpacked here instead."""
    archive = download(name)
    file, sha256 = pins()[name]
    if hashlib.sha256(archive.read_bytes()).hexdigest() == sha256:
        ARCHIVES.mkdir(exist_ok=True)
        shutil.copy(archive, ARCHIVES / file)
        return [f"-DSANDSWEEP_ARCHIVES={ARCHIVES}", f"-DFETCHCONTENT_SOURCE_DIR_{name.upper()}="]
    tree = FOLDER / archive.name.split(".orig")[0]
    tree.mkdir(exist_ok=True)
    run("tar", "-xf", archive, "--strip-components=1", "-C", tree)
    return [f"-DFETCHCONTENT_SOURCE_DIR_{name.upper()}={tree}"]


if __name__ == "__main__":
    print(*(option for name in sys.argv[1:] for option in options_for(name)), sep="\n")
