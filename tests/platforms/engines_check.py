"""As much of the Unity package and the Android sample as runs without Unity or Android."""
import os
import unittest

from banners import BANNER, SEED, check_pull, rarest_file
from support import GESTURE, HERE, ROOT, SAND, TICKS, WATER, check_hash, library_without_gl, native, run, scratch

UNITY = ROOT / "app/hosts/unity/Runtime"
ANDROID = ROOT / "app/hosts/android/src/main"
JNI_HEADERS = "-I/usr/include/android/nativehelper"


class Engines(unittest.TestCase):
    def setUp(self):
        self.folder = scratch(self.addCleanup)
        self.receipt = self.folder / "receipt.json"
        self.pull = (BANNER, rarest_file(), SEED, GESTURE, TICKS, self.receipt)

    def test_the_c_sharp_binding_plays_under_mono(self):
        binding = [UNITY / name for name in ("Types.cs", "Native.cs", "Steps.cs", "Player.cs")]
        for main in ("BindingCheck", "PullCheck"):
            run("mcs", "-unsafe", "-warnaserror", "-codepage:utf8", f"-out:{self.folder}/{main}.exe", f"-main:{main}", *HERE.glob("*.cs"), *binding)
        environment = {**os.environ, "LD_LIBRARY_PATH": str(library_without_gl() / "lib")}
        for preset in (SAND, WATER):
            found = run("mono", self.folder / "BindingCheck.exe", preset, GESTURE, TICKS, env=environment, cwd=self.folder)
            check_hash(self, "Mono", preset, found)
        check_pull(self, run("mono", self.folder / "PullCheck.exe", *self.pull, env=environment, cwd=self.folder), self.receipt)

    def test_the_android_sample_s_jni_plays_and_recovers_on_a_desktop_jvm(self):
        run("cmake", "--build", ROOT / "build", "--target", "sandsweep-runtime")
        shared = ("cc", "-shared", "-fPIC", "-Wall", "-Werror", JNI_HEADERS, "-o")
        run(*shared, self.folder / "libsandsweep_jni.so", ANDROID / "jni/player_jni.c", f"-I{ROOT}/app/runtime/include",
            ROOT / "build/app/libsandsweep.a", "-lstdc++", "-lm")
        run(*shared, self.folder / "libegl_context.so", HERE / "egl_context.c", "-lEGL")
        run("javac", "-d", self.folder, *HERE.glob("*.java"), ANDROID / "java/dev/sandsweep/sample/Player.java")
        java = ("java", "-Xcheck:jni", f"-Djava.library.path={self.folder}", "-cp", self.folder)
        for preset in (SAND, WATER):
            found, event = run(*java, "JniCheck", preset, GESTURE, TICKS, SAND, cwd=self.folder).splitlines()[-1].split()
            check_hash(self, "JNI", preset, found)
            self.assertEqual(event, "glimpse" if native(preset)["events"] else "null")
        check_pull(self, run(*java, "JniPullCheck", *self.pull, cwd=self.folder).splitlines()[-1], self.receipt)

    def test_the_rest_of_the_android_sample_parses_and_configures(self):
        run("javac", "-proc:none", "-XDshould-stop.ifError=PARSE", "-XDshould-stop.ifNoError=PARSE", "-d", self.folder,
            *ANDROID.rglob("*.java"))
        run("cmake", "-S", ANDROID / "jni", "-B", self.folder, "-G", "Ninja", "-DANDROID=ON")
        commands = run("ninja", "-C", self.folder, "-t", "commands", "sandsweep_jni").splitlines()
        self.assertIn("max-page-size=16384", commands[-1])
        # Xcode needs the library to have a source of its own.
        self.assertTrue(any("sandsweep-runtime.dir" in command and " -c " in command for command in commands))
