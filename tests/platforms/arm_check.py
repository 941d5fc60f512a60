"""The runtime, cross-built for aarch64 and run under qemu-user."""
import json
import os
import unittest
from concurrent.futures import ThreadPoolExecutor

from support import (BUILDS, GESTURE, HERE, PRESETS, PROGRAM, ROOT, TICKS, WATER, build, check_exports, check_hash,
                     native, run, scratch)

TOOLS = "aarch64-linux-gnu-"


def ticks_for(preset):
    """Emulated floats are slow, so a full tank stops early, though not before both fingers and the tilt act."""
    particles = native(preset).get("particles")
    return TICKS if not particles or preset == WATER else max(16, min(TICKS, 100_000 // particles))


class Arm(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.folder = scratch(cls.addClassCleanup)
        build(ROOT, BUILDS / "aarch64", "--toolchain", ROOT / "third_party/cmake/aarch64.cmake",
              "-DSANDSWEEP_BUILD_TOOLS=OFF", "-DSANDSWEEP_SHARED=ON", "-DCMAKE_INSTALL_LIBDIR=lib")
        run("cmake", "--install", BUILDS / "aarch64", "--prefix", cls.folder, "--strip")
        cls.library = cls.folder / "lib/libsandsweep.so"
        flags = run("pkg-config", "--cflags", "--libs", cls.folder / "lib/pkgconfig/sandsweep.pc").split()
        run(TOOLS + "gcc", HERE / "game/main.c", "-o", cls.folder / "game", *flags, f"-Wl,-rpath,{cls.library.parent}")

    def game(self, *arguments):
        return run("qemu-aarch64", "-cpu", "cortex-a53", "-L", "/usr/aarch64-linux-gnu", self.folder / "game", *arguments)

    def test_the_stripped_library_is_under_1_mib_and_exports_only_the_c_api(self):
        print(f"{self.library.stat().st_size // 1024} KiB", end=" ", flush=True)
        self.assertLess(self.library.stat().st_size, 1 << 20)
        check_exports(self, self.library, TOOLS + "nm")

    def test_the_sand_kernels_use_neon(self):
        self.assertIn("sandsweep::sand::cpu::N_NEON", run(TOOLS + "nm", "-C", BUILDS / "aarch64/app/libsandsweep.so"))

    def test_every_shipped_preset_gives_the_native_hash(self):
        def play(preset):
            return self.game(preset, GESTURE, ticks_for(preset))

        with ThreadPoolExecutor(os.cpu_count()) as pool:
            for preset, found in zip(PRESETS, pool.map(play, PRESETS)):
                with self.subTest(preset.name):
                    check_hash(self, "aarch64", preset, found, ticks_for(preset))
        self.assertIn(WATER, PRESETS)

    def test_a_pull_gives_the_native_hash(self):
        banner = ROOT / "presets/library/treasures/banner.json"
        for prize, seed in (("ornate-key", 7), ("owl-coin", 4_000_000_000)):
            own = run(PROGRAM, "play", banner, "--prize", prize, "--pull", seed, "--gesture", GESTURE, "--ticks", TICKS)
            found = self.game(banner, GESTURE, TICKS, seed, banner.parent / f"prizes/{prize}.json")
            self.assertEqual(found, json.loads(own)["hash"], prize)
