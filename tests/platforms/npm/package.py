"""The package in Node, and what it weighs."""
import base64
import gzip
import json
import re
import unittest

from banners import BANNER, SEED, pool, pull_options, verify
from npm.project import bundled, installed, with_engines
from support import GESTURE, PROGRAM, SAND, TICKS, WATER, check_hash, declared_calls, run


class Package(unittest.TestCase):
    def test_node_makes_every_call_and_gives_the_native_hashes(self):
        found = json.loads(run("node", "in_node.js", GESTURE, TICKS, SAND, WATER, cwd=installed()))
        self.assertEqual([each["media"] for each in found], ["sand", "all"])
        for preset, hashes in zip((SAND, WATER), found):
            check_hash(self, "Node", preset, hashes["midway"])
            self.assertEqual(hashes["end"], json.loads(run(PROGRAM, "play", preset, "--gesture", GESTURE))["hash"])

    def test_node_pulls_as_play_does_and_each_verifies_the_other_s_receipt(self):
        def play(ids, *options):
            return json.loads(run(PROGRAM, "play", BANNER, *pull_options(ids, SEED), "--gesture", GESTURE, *options))["hash"]

        theirs, ours, png = (installed() / name for name in ("theirs.json", "ours.json", "card.png"))
        prize = json.loads((BANNER.parent / pool()[0]["file"]).read_text())
        png.write_bytes(base64.b64decode(prize["images"][prize["prize"]["image"]].split(",")[-1]))
        ids = [each["id"] for each in pool()[:-10:-1] + pool()[-1:]]
        hashes = {"one": play(ids[:1], "--receipt", theirs), "ten": play(ids), "png": play([png], "--rarity", pool()[0]["rarity"])}
        self.assertEqual(json.loads(run("node", "pulls_in_node.js", BANNER, GESTURE, SEED, theirs, ours, png, *ids, cwd=installed())), hashes)
        self.assertEqual(json.loads(verify(ours).stdout)["hash"], hashes["one"])

    def test_it_offers_every_call_and_names_no_licence(self):
        package = installed() / "node_modules/sandsweep"
        named = {word for file in package.glob("dist/core/*.js") for word in re.findall(r"'(\w+)'", file.read_text())}
        self.assertEqual({call for call in declared_calls() if call.removeprefix("sandsweep_") not in named}, set())
        about = json.loads((package / "package.json").read_text())
        self.assertNotIn("license", about)
        self.assertTrue(about["private"])

    def test_a_game_of_sand_fetches_none_of_the_water(self):
        (with_engines() / "sand.js").write_text("import {Player} from 'sandsweep'; window.Player = Player;")
        assets = bundled("weighed", "sand.js") / "assets"
        sizes = {file.name: len(gzip.compress(file.read_bytes())) for file in assets.iterdir()}
        sand, everything = (sum(size for name, size in sizes.items() if f"sandsweep-{other}" not in name) for other in ("all", "sand"))
        print(f"gzipped: {sand / 1000:.0f} kB for sand, {everything / 1000:.0f} kB with water", end=" ", flush=True)
        self.assertNotIn(b"caustics", next(assets.glob("sandsweep-sand*.wasm")).read_bytes())
        self.assertIn(b"caustics", next(assets.glob("sandsweep-all*.wasm")).read_bytes())
