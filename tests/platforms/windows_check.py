"""The runtime for Windows: built with mingw-w64 and run under wine, and read for what MSVC would refuse."""
import json
import os
import re
import shlex
import shutil
import unittest

from support import BUILDS, GESTURE, HERE, ROOT, SAND, TICKS, WATER, build, check_hash, declared_calls, run, scratch

FOLDER = BUILDS / "windows"
TOOLS = "x86_64-w64-mingw32-"
RUNTIME_FOLDERS = ("app/runtime", "presets/format", "render", "sim")
EXTENSIONS = re.compile(r"\b(__builtin_\w+|__attribute__|__int128|__restrict__|__typeof__|__asm__|asm|ssize_t|M_PI)\b|"
                        r"\[\[gnu::|#pragma (GCC|clang)|#include <(unistd|pthread|strings|alloca|cpuid|sys/\w+)\.h>")
OTHER_COMPILERS = re.compile(r"__GNUC__|__clang__|_MSC_VER|_WIN32|__linux__|__EMSCRIPTEN__|HWY_COMPILER_")


def lines_for_every_compiler(file):
    """Leaves out comments, and the branches of any #if that asks which compiler or system this is."""
    asks = []
    for number, line in enumerate(file.read_text().splitlines(), 1):
        if line.startswith("#if"):
            asks.append(False)
        if line.startswith(("#if", "#elif")):
            asks[-1] |= bool(OTHER_COMPILERS.search(line))
        elif line.startswith("#endif"):
            asks.pop()
        elif not any(asks):
            yield number, line.split("//")[0]


class Windows(unittest.TestCase):
    def setUp(self):
        self.folder = scratch(self.addCleanup)

    def test_the_dll_exports_only_the_c_api_and_gives_the_native_hashes(self):
        build(ROOT, FOLDER, "--toolchain", ROOT / "app/package/mingw.cmake", "-DSANDSWEEP_BUILD_TOOLS=OFF",
              "-DSANDSWEEP_SHARED=ON", "-DSANDSWEEP_WARNINGS_AS_ERRORS=ON")
        library = shutil.copy(FOLDER / "sandsweep.dll", self.folder)
        exported = re.findall(r"^\s+\[ *\d+\] (\w+)$", run(TOOLS + "objdump", "-p", library), re.MULTILINE)
        self.assertEqual(set(exported), declared_calls())
        self.assertEqual(sorted(re.findall(r"DLL Name: (\S+)", run(TOOLS + "objdump", "-p", library))), ["KERNEL32.dll", "msvcrt.dll"])

        game = self.folder / "game.exe"
        run(TOOLS + "gcc-posix", HERE / "game/main.c", f"-I{ROOT}/app/runtime/include", "-DSANDSWEEP_SHARED", library, "-o", game)
        environment = {**os.environ, "WINEPREFIX": str(self.folder / "wine"), "WINEDEBUG": "-all", "DISPLAY": "",
                       "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe,winedbg.exe="}
        self.addCleanup(run, "wineserver", "--wait", env=environment)
        for preset in (SAND, WATER):
            check_hash(self, "Windows", preset, run("wine", game, preset, GESTURE, TICKS, env=environment))

    def test_the_runtime_uses_no_extension_of_gcc_without_asking(self):
        files = [file for folder in RUNTIME_FOLDERS for file in (ROOT / folder).rglob("*") if file.suffix in (".cpp", ".hpp", ".h")]
        self.assertGreater(len(files), 100)
        self.assertEqual([f"{file}:{number}: {line}" for file in files for number, line in lines_for_every_compiler(file)
                          if EXTENSIONS.search(line)], [])

    def test_msvc_would_be_given_none_of_gcc_s_options(self):
        # CMake takes Clang under this name for a compiler like MSVC. Nothing is compiled, for want of its headers.
        compiler = self.folder / "clang-cl"
        compiler.symlink_to(shutil.which("clang-19"))
        run("cmake", "-S", ROOT, "-B", self.folder / "build", "-G", "Ninja", "-DCMAKE_SYSTEM_NAME=Windows",
            "-DCMAKE_SYSTEM_PROCESSOR=AMD64", "-DSANDSWEEP_BUILD_TOOLS=OFF", "-DSANDSWEEP_INSTALL=OFF",
            "-DCMAKE_TRY_COMPILE_TARGET_TYPE=STATIC_LIBRARY", "-DCMAKE_AR=/bin/true", "-DCMAKE_RC_COMPILER=/bin/true",
            f"-DCMAKE_C_COMPILER={compiler}", f"-DCMAKE_CXX_COMPILER={compiler}")
        options = {word for entry in json.loads((self.folder / "build/compile_commands.json").read_text())
                   for word in shlex.split(entry["command"])}
        self.assertIn("/fp:precise", options)
        self.assertEqual([word for word in options if re.match(r"-([fmW]|O[03gs]|std=|pthread)", word)], [])
