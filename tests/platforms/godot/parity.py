import unittest

from godot.project import RENDERERS, ask
from parity import LOOKS, SCENES, check_parity, picture_file
from support import TICKS


class GodotParity(unittest.TestCase):
    def check(self, engine):
        scenes = [{"name": scene.name, "preset": str(scene.preset), "size": scene.size, "pull": scene.pull,
                   "looks": [{"backdrop": backdrop, "behind": behind, "file": str(picture_file(engine, scene, backdrop, behind))}
                             for backdrop, behind in LOOKS]} for scene in SCENES]
        found = ask("pictures.gd", RENDERERS[engine], {"trial": "parity", "scenes": scenes, "ticks": TICKS})
        check_parity(self, engine, {scene: found[scene.name] for scene in SCENES})

    def test_compatibility(self):
        self.check("Godot Compatibility")

    def test_mobile(self):
        self.check("Godot Mobile")
