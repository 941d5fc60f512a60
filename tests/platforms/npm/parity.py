from npm.stage_test import ENGINES, StageTest
from parity import LOOKS, SCENES, check_parity, picture_file
from support import TICKS


class WebParity(StageTest):
    def check(self, engine):
        hashes = {}
        for scene in SCENES:
            self.begin(ENGINES[engine], scene.name, scene.size)
            hashes[scene] = self.call("playTo", "/gesture.json", TICKS, scene.pull)
            for backdrop, behind in LOOKS:
                self.call("show", backdrop, behind)
                self.picture(picture_file(engine, scene, backdrop, behind))
            self.assertEqual(self.browser.complaints(), [])
        check_parity(self, engine, hashes)

    def test_the_element(self):
        self.check("The element")

    def test_pixi(self):
        self.check("PixiJS")

    def test_three(self):
        self.check("three.js")

    def test_phaser(self):
        self.check("Phaser")
