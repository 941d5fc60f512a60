#!/usr/bin/env python3
"""Counts the ARM instructions that a workload runs under qemu-user, and their cycles on a Cortex-A55 and an A75.

Figures are for one frame. Memory is taken to be in the first cache and every branch to be foreseen, with no
allowance for either. See docs/phone.md.
"""
import argparse
import json
import os
import re
import shutil
import subprocess
import sys
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from pipeline import CORES, Block, Instruction, block_cycles, disassemble, instructions_of, is_wide_vector, whole_blocks

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[3]
BUILDS = ROOT / "build/arm"
CYCLES_A_MS = 2e6  # Both cores at 2 GHz.


@dataclass
class Section:
    name: str = ""
    runs: Counter[Block] = field(default_factory=Counter)
    frames: list[int] = field(default_factory=list)  # The instructions of each.
    units: Counter[str] = field(default_factory=Counter)


def run(*command: object) -> str:
    done = subprocess.run([str(word) for word in command], stdout=subprocess.PIPE, text=True, check=False)
    if done.returncode != 0:
        sys.exit(f"{done.stdout[-6000:]}\n{command[0]} failed")
    return done.stdout


def tree_of(commit: str | None) -> Path:
    if commit is None:
        return ROOT
    tree = BUILDS / f"{commit}-sources"
    if not tree.exists():
        BUILDS.mkdir(parents=True, exist_ok=True)
        archive = BUILDS / f"{commit}.tar"
        run("git", "-C", ROOT, "archive", "-o", archive, commit)
        shutil.unpack_archive(archive, tree)
        archive.unlink()
    return tree


def build_workload(kind: str, commit: str | None) -> Path:
    folder = BUILDS / (commit or "working")
    if not (folder / "build.ninja").exists():
        cache = ["-DCMAKE_CXX_COMPILER_LAUNCHER=ccache"] if shutil.which("ccache") else []
        run("cmake", "-S", HERE, "-B", folder, "-G", "Ninja", "--toolchain", ROOT / "third_party/cmake/aarch64.cmake",
            "-DCMAKE_BUILD_TYPE=Release", f"-DSANDSWEEP_TREE={tree_of(commit)}", *cache)
    cores = os.environ.get("CMAKE_BUILD_PARALLEL_LEVEL") or os.cpu_count()
    run("cmake", "--build", folder, "--parallel", cores, "--target", f"{kind}_workload")
    return folder / f"{kind}_workload"


def build_plugin() -> Path:
    major = int(re.findall(r"version (\d+)", run("qemu-aarch64", "--version"))[0])
    plugin = BUILDS / "block_counter.so"
    run("cc", "-O2", "-shared", "-fPIC", f"-DPLUGIN_VERSION={1 if major < 9 else 2}", HERE / "block_counter.c",
        "-o", plugin)
    return plugin


def trace(program: Path, arguments: list[str]) -> tuple[list[Section], str]:
    """Runs the workload. Returns its sections and its state's hash."""
    sections: dict[str, Section] = defaultdict(Section)
    state_hash = ""
    for line in run("qemu-aarch64", "-cpu", "cortex-a53", "-plugin", build_plugin(), program, *arguments).splitlines():
        match line.split():
            case ["section", index, name]:
                sections[index].name = name
            case ["span", index, instructions]:
                sections[index].frames.append(int(instructions))
            case ["unit", index, name, amount]:
                sections[index].units[name] += int(amount)
            case ["block", index, address, length, runs]:
                sections[index].runs[int(address), int(length)] += int(runs)
            case ["hash", text]:
                state_hash = text
            case _:
                print(line, file=sys.stderr)
    return [section for section in sections.values() if section.frames], state_hash


def summarise(section: Section, code: dict[int, Instruction], listed_blocks: int) -> dict[str, Any]:
    blocks = list(section.runs)
    costs: dict[str, dict[Block, float]] = {
        "instructions": {block: block[1] for block in blocks},
        "wide_vector_instructions": {block: sum(map(is_wide_vector, instructions_of(block, code))) for block in blocks},
        **{f"{core}_cycles": block_cycles(blocks, code, core) for core in CORES}}

    def cost_of(some: list[Block], divisor: int) -> dict[str, float]:
        return {name: round(sum(cost[block] * section.runs[block] for block in some) / divisor, 3)
                for name, cost in costs.items()}

    frames = len(section.frames)
    blocks.sort(key=lambda block: -costs["a75_cycles"][block] * section.runs[block])
    by_function = defaultdict(list)
    for block in blocks:
        by_function[code[block[0]].function].append(block)
    functions = [{"name": name, **cost_of(some, frames)} for name, some in by_function.items()]
    mean = cost_of(blocks, frames)
    return {
        "frames": frames,
        **mean,
        **{f"{core}_ms": round(mean[f"{core}_cycles"] / CYCLES_A_MS, 3) for core in CORES},
        "worst_frame_over_mean": round(max(section.frames) / mean["instructions"], 2),
        "per": {unit: {"units_a_frame": round(amount / frames, 1), **cost_of(blocks, amount)}
                for unit, amount in section.units.items() if amount},
        "functions": sorted(functions, key=lambda function: -function["a75_cycles"]),
        "blocks": [{"name": code[block[0]].function, "address": hex(block[0]), "runs": section.runs[block] / frames,
                    **cost_of([block], section.runs[block]), "code": instructions_of(block, code)}
                   for block in blocks[:listed_blocks]]}


def count(kind: str, arguments: list[str], commit: str | None = None, listed_blocks: int = 0) -> dict[str, Any]:
    """Counts KIND_workload.cpp, built from `commit` or else from the working tree."""
    BUILDS.mkdir(parents=True, exist_ok=True)
    program = build_workload(kind, commit)
    sections, state_hash = trace(program, arguments)
    code = disassemble(program)
    for section in sections:
        section.runs = whole_blocks(section.runs, code)
    return {"hash": state_hash,
            "sections": {section.name: summarise(section, code, listed_blocks) for section in sections}}


def print_report(report: dict[str, Any], listed_functions: int) -> None:
    print("hash", report["hash"])
    for name, section in report["sections"].items():
        print(f"{name}: A75 {section['a75_ms']} ms, A55 {section['a55_ms']} ms, {section['instructions']:,.0f} "
              f"instructions ({section['wide_vector_instructions']:,.0f} on 128 bits); "
              f"the worst of {section['frames']} frames is {section['worst_frame_over_mean']} times that")
        for unit, cost in section["per"].items():
            print(f"  {unit}: {cost['units_a_frame']:,.0f} a frame, at {cost['a75_cycles']} and {cost['a55_cycles']} cycles")
        for function in section["functions"][:listed_functions]:
            print(f"  {function['a75_cycles']:12,.0f} A75 cycles {function['instructions']:12,.0f} instructions  "
                  + function["name"].replace("sandsweep::", "").replace("(anonymous namespace)::", "")[:100])
        for block in section["blocks"]:
            print(f"  {block['address']} in {block['name'][:100]}: {block['runs']:,.0f} runs of "
                  f"{block['instructions']:.0f} instructions, {block['a75_cycles']} A75 cycles", *block["code"], sep="\n    ")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kind", choices=[path.stem.removesuffix("_workload") for path in HERE.glob("*_workload.cpp")])
    parser.add_argument("arguments", nargs="*", help="the workload's own, as the top of its source gives them")
    parser.add_argument("--commit", help="build this commit, and not the working tree")
    parser.add_argument("--functions", type=int, default=10, metavar="N", help="list the costliest functions")
    parser.add_argument("--blocks", type=int, default=0, metavar="N", help="list the costliest blocks' code")
    parser.add_argument("--json", action="store_true")
    options = parser.parse_args()
    report = count(options.kind, options.arguments, options.commit, options.blocks)
    if options.json:
        print(json.dumps(report, indent=1))
    else:
        print_report(report, options.functions)


if __name__ == "__main__":
    main()
