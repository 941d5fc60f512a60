"""The Unity package, as far as it can be checked without Unity."""
import os
import re
import sys
import tarfile
import unittest
from concurrent.futures import ThreadPoolExecutor

from banners import BANNER, rarest_file
from support import CORES, HERE, ROOT, SAND, WATER, check_exports, run, scratch

sys.path.append(str(ROOT / "app/package"))
from unity_metas import assets_of, meta_of  # noqa: E402

# What the view's own shader takes from UnityCG.cginc.
UNITY_CG = "float4 UnityObjectToClipPos(float4 at) { return at; }\nfloat3 GammaToLinearSpace(float3 colour) { return colour; }\n"


class Unity(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.folder = scratch(cls.addClassCleanup)
        with tarfile.open(ROOT / "build/packages/sandsweep-unity.tgz") as archive:
            archive.extractall(cls.folder)
        cls.package = cls.folder / "package"
        cls.resources = cls.package / "Runtime/Resources"

    def test_every_asset_has_its_own_guid_in_the_package_and_in_the_checkout(self):
        for folder in (self.package, ROOT / "app/hosts/unity"):
            metas = {asset.with_name(asset.name + ".meta"): meta_of(asset, folder) for asset in assets_of(folder)}
            self.assertEqual({file: file.read_text() for file in folder.rglob("*.meta")}, metas)
            self.assertEqual(len(set(metas.values())), len(metas))

    def test_the_libraries_stand_alone_and_no_assembly_shares_their_name(self):
        check_exports(self, self.package / "Runtime/Plugins/linux-x86_64/libsandsweep.so")
        needed = run("x86_64-w64-mingw32-objdump", "-p", self.package / "Runtime/Plugins/windows-x86_64/sandsweep.dll")
        self.assertEqual(sorted(re.findall(r"DLL Name: (\S+)", needed)), ["KERNEL32.dll", "msvcrt.dll"])
        self.assertNotIn('"name": "sandsweep"', next(self.package.rglob("*.asmdef")).read_text().lower())

    def test_every_shader_compiles_as_hlsl(self):
        def compile_stages(shader):
            body = re.search(r"(?:HLSL|CG)PROGRAM\n(.*)END(?:HLSL|CG)", shader.read_text(), re.DOTALL)[1]
            source = self.folder / f"{shader.stem}.hlsl"
            source.write_text(body.replace('#include "UnityCG.cginc"', UNITY_CG))
            for stage, entry in re.findall(r"#pragma (vert|frag)\w+ (\w+)", body):
                for system in ("SHADER_API_GLES3", "UNITY_UI_CLIP_RECT"):
                    run("glslangValidator", "-D", "-V", "--hlsl-dx9-compatible", "--auto-map-bindings", f"-D{system}", "-S", stage,
                        "-e", entry, "-o", os.devnull, source)

        shaders = list(self.resources.rglob("*.shader"))
        self.assertGreater(len(shaders), 50)
        with ThreadPoolExecutor(CORES) as pool:
            list(pool.map(compile_stages, shaders))

    def test_the_view_plays_sand_and_water_and_pulls_on_stand_ins(self):
        run("mcs", "-unsafe", "-warnaserror", "-nowarn:649", f"-out:{self.folder}/view.exe", *(HERE / "unity").glob("*.cs"),
            *self.package.rglob("*.cs"))
        run("mono", self.folder / "view.exe", self.resources, SAND, WATER, BANNER, rarest_file(),
            env={**os.environ, "LD_LIBRARY_PATH": str(self.package / "Runtime/Plugins/linux-x86_64")})
