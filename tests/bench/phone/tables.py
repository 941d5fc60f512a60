"""Writes the tables that app/tuning/cost reads."""
import json
import re
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import mesa
from cache import ROOT
from shader_counts import Program, count
from shader_sources import expanded, vertex_shader_for

FOLDER = ROOT / "app/tuning/cost/counts"
NOTE = "Written by ./dev bench phone. Do not edit."


@dataclass(frozen=True, order=True)
class Variant:
    name: str
    defines: tuple[tuple[str, int], ...]
    program: Program


def taken_apart(text: str) -> tuple[dict[str, int], str]:
    """Its defines and the rest, as ShaderVariant finds them."""
    head, rest = re.fullmatch(r".*\n((?:#define .*\n|\n)*)((?s:.*))", text).groups()
    return {name: int(value or 1) for name, value in re.findall(r"#define (\S+) ?(-?\d+)?", head)}, rest


def source_hash(text: str) -> str:
    value = 0xCBF29CE484222325
    for byte in taken_apart(text)[1].encode():
        value = (value ^ byte) * 0x100000001B3 % 2**64
    return f"{value:016x}"


def variants_of(linked: list[dict[str, str]], tree: Path) -> list[Variant]:
    """Names each program that a runtime linked after its fragment shader's file."""
    shaders = tree / "shaders"

    def words(text: str) -> str:
        return " ".join(re.sub(r"//.*", "", taken_apart(text)[1]).split())

    names = {words(expanded(file, shaders)): file.relative_to(shaders).as_posix() for file in shaders.rglob("*.frag")}
    found = {(source_hash(each["vertex"]), each["fragment"]): Program(**each) for each in linked}
    return sorted(Variant(names[words(program.fragment)], tuple(taken_apart(program.fragment)[0].items()), program)
                  for program in found.values())


def with_unlinked(variants: list[Variant]) -> list[Variant]:
    """Adds the runtime's shaders that no shipped preset draws with."""
    shaders = ROOT / "shaders"
    linked = {shaders / variant.name for variant in variants}
    return sorted(variants + [
        Variant(file.relative_to(shaders).as_posix(), (), Program(expanded(vertex_shader_for(file)), expanded(file)))
        for file in shaders.rglob("*.frag") if file not in linked and file.parent.name != "editor"])


def write_shaders(variants: list[Variant], file: Path) -> None:
    gpu = mesa.GPUS["g52"]
    rows = [json.dumps({"name": variant.name, "defines": dict(variant.defines), "cycles": counts.cycles,
                        "vertex_cycles": counts.vertex_cycles, "fragment": source_hash(variant.program.fragment),
                        "vertex": source_hash(variant.program.vertex)})
            for variant, counts in zip(variants, count(gpu, [variant.program for variant in variants]))]
    file.write_text(f'{{"note": "{NOTE}", "compiler": "Mesa {mesa.version(gpu)} for {gpu.name}", "programs": [\n'
                    + ",\n".join(rows) + "\n]}\n")


def write_cpu(runs: list[dict[str, Any]]) -> None:
    """A unit of each kind of work takes all the cycles that were spent on that kind, over all its units."""
    cycles: dict[str, float] = defaultdict(float)
    units: dict[str, float] = defaultdict(float)
    for played in runs:
        for section, effort in played["effort"].items():
            cycles[effort["kind"]] += played["sections"][section]["a75_cycles"]
            units[effort["kind"]] += effort["amount"]
    table = {kind: float(f"{cycles[kind] / units[kind]:.3g}") for kind in sorted(cycles)}
    (FOLDER / "cpu.json").write_text(json.dumps({"note": NOTE, "a75_cycles": table}, indent=2) + "\n")
