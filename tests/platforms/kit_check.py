"""The conformance kit's translated shaders. ports_test.cpp checks the rest of it."""
import unittest

from support import PROGRAM, ROOT, SAND, run, scratch


class Kit(unittest.TestCase):
    def test_every_shader_is_translated_and_the_hlsl_compiles(self):
        folder = scratch(self.addCleanup)
        run(PROGRAM, "export", SAND, "-o", "preset.json", "--kit=-a kit; $(x)", cwd=folder)
        shaders = folder / "-a kit; $(x)/shaders"
        self.assertEqual(sorted(path.name for path in shaders.iterdir()), ["glsl", "hlsl", "msl", "spirv_header.glsl"])
        sources = [path.relative_to(ROOT / "shaders") for path in (ROOT / "shaders").rglob("*")
                   if path.suffix in (".vert", ".frag") and path.parent.name != "editor"]
        self.assertGreater(len(sources), 10)
        for source in sources:
            with self.subTest(str(source)):
                run("glslangValidator", shaders / "glsl" / source)
                run("glslangValidator", "-D", "-V", "-S", source.suffix[1:], "-e", "main", "-o", folder / "out.spv",
                    shaders / f"hlsl/{source}.hlsl")
                self.assertRegex((shaders / f"msl/{source}.msl").read_text(), r"\n(vertex|fragment) \w+ main0\(")
