"""Holds the runtime to a cheap phone's budget, beside the first release. It also rewrites the tables of counts that
`sandsweep cost` works from. docs/phone.md gives the method."""
import argparse
import json
import sys
import tempfile
from pathlib import Path

import released
import report
import tables
from cache import ROOT
from host import CPU, GPU, Version, ask, build_host
from report import Figures

SAND, WATER = "relic", "pour"
DIG = ROOT / "presets/gestures/swipes.json"


def changed(preset: Path, folder: Path, section: str, key: str, value: object) -> Path:
    content = json.loads(preset.read_text())
    content.setdefault(section, {})[key] = value
    file = folder / f"{preset.stem}-{key}-{value}.json"
    file.write_text(json.dumps(content))
    return file


def tall_pool(pool: Path, folder: Path) -> Path:
    """The same water, in a tank that fills the screen from above."""
    content = json.loads(pool.read_text())
    width, depth = 0.225, 0.4875
    content["tank"].update(width=width, depth=depth)
    content["volumes"][0].update(x=width / 2, z=depth / 2, width=width, depth=depth)
    file = folder / "full-screen-pool.json"
    file.write_text(json.dumps(content))
    return file


def shipped(version: Version) -> list[Path]:
    return sorted(version.preset("*").parent.glob("*.json"))


def measure(version: Version, sand: Figures, low: Figures, water: Figures, variants: list[tables.Variant]) -> Figures:
    piles = [preset for preset in shipped(version) if json.loads(preset.read_text())["kind"] == "sand"]
    digs = {preset.stem: version.ask("saved dig", preset, gesture=DIG, backend=CPU) for preset in piles}
    return {"sand": sand, "low": low, "water": water,
            "spilling": len({variant.name for variant, _ in report.spilling(variants)}),
            "ten": version.ask("ten piles", version.preset(SAND)),
            "one": version.play(version.preset(SAND)),
            "creation": version.ask("creation", version.preset(SAND)),
            "presets": {preset.stem: preset.stat().st_size for preset in piles},
            "digs": {name: sizes["usual"] for name, sizes in digs.items()},
            "long digs": {name: sizes["as_sand"] for name, sizes in digs.items()}}


def measure_released(full_screen: Path, scratch: Path) -> Figures:
    version = Version(released.tree(), scratch / "released.json", scratch, released.COMMIT, released.library())
    # The first plays only find which programs it links.
    tables.write_shaders([], version.counts)
    variants = tables.variants_of([program for preset in (full_screen, version.preset(WATER))
                                   for program in version.play(preset)["programs"]], version.tree)
    tables.write_shaders(variants, version.counts)
    sand = version.play_and_count(full_screen)
    return measure(version, sand, sand, version.play_and_count(version.preset(WATER)), variants)


def run_all(variants: list[tables.Variant], scratch: Path) -> list[str]:
    now = Version(ROOT, tables.FOLDER / "shaders.json", scratch)
    full_screen = scratch / "full-screen.json"
    full_screen.write_text(ask("full-screen", preset=released.tree() / f"presets/library/{SAND}.json"))
    strata = {width: scratch / f"full-screen-strata-{width}.json" for width in (384, 512)}
    for width, file in strata.items():
        file.write_text(ask("full-screen strata", preset=released.tree() / f"presets/library/{SAND}.json", width=width))
    files = {preset.stem: preset for preset in (full_screen, *strata.values(), tall_pool(now.preset("pool"), scratch), *shipped(now))}
    presets = {name: now.play_and_count(preset) for name, preset in files.items()}
    other_kinds = [now.play_and_count(full_screen, GPU), now.play_and_count(changed(full_screen, scratch, "sand", "wipe", True)),
                   now.play_and_count(changed(now.preset(WATER), scratch, "look", "surface", "screen"))]
    # Far over the budget, it would outweigh those for which the figure matters.
    tables.write_cpu([*(played for name, played in presets.items() if name != report.EXPERIMENT), *other_kinds])
    build_host()
    for name, played in presets.items():
        played["model"] = now.play(files[name])["model"]

    faults = report.print_budget(
        measure_released(full_screen, scratch),
        measure(now, presets[full_screen.stem], now.play(full_screen, low=True), presets[WATER], variants))
    return faults + report.print_presets(presets)


def main() -> None:
    parser = argparse.ArgumentParser(prog="./dev bench phone", description=__doc__)
    parser.add_argument("part", nargs="?", choices=["shaders"], help="count only the shaders, and rewrite only their table")
    only_shaders = parser.parse_args().part == "shaders"
    build_host()
    variants = tables.with_unlinked(tables.variants_of(ask("programs"), ROOT))
    tables.write_shaders(variants, tables.FOLDER / "shaders.json")
    faults = report.print_shaders(variants)
    if not only_shaders:
        with tempfile.TemporaryDirectory(prefix="sandsweep-") as scratch:
            faults += run_all(variants, Path(scratch))
    print("No phone has run this. The times are worked out from compilers' counts, as docs/phone.md says.")
    sys.exit("\n".join(faults) or None)


if __name__ == "__main__":
    main()
