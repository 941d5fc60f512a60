"""What a phone's compiler makes of a program."""
import hashlib
import re
import tempfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

import mesa
from cache import CACHE
from support import CORES


@dataclass(frozen=True, order=True)
class Program:
    vertex: str
    fragment: str


@dataclass(frozen=True)
class Counts:
    """For one pixel, with each branch taken and each loop run once. Adreno's compiler gives no cycles."""
    instructions: int
    loops: int
    spills: int
    fills: int
    threads: int  # Mali: 2 is full occupancy. Adreno: waves, of 16.
    cycles: float = 0  # Those of the busiest unit.
    arithmetic: float = 0
    texture: float = 0
    load_store: float = 0
    varying: float = 0
    vertex_cycles: float = 0  # For one vertex.


class Refused(Exception):
    """The compiler's complaints."""


def figures(line: str) -> dict[str, float]:
    line = re.sub(r"(\d+):(\d+) spills:fills", r"\1 spills, \2 fills", line)
    return {name: float(value) for value, name in re.findall(r"([\d.]+) ([^\s,]+)", line)}


def parse(printed: str) -> Counts:
    stages: dict[str, dict[str, float]] = {}
    for stage, line in re.findall(r"^(\w+) shader: (.*)$", printed, re.MULTILINE):
        stages.setdefault(stage.removeprefix("MESA_SHADER_"), figures(line))
    if pixel := stages.pop("FRAG", None):
        return Counts(*(int(pixel[name]) for name in ("inst", "loops", "stp", "ldp", "waves")))
    pixel = stages.pop("FRAGMENT", None)
    if not pixel:
        raise Refused(printed.strip())

    def busiest(*units: str) -> float:
        return round(max(pixel.get(unit, 0) for unit in units), 2)

    return Counts(*(int(pixel[name]) for name in ("inst", "loops", "spills", "fills", "threads")), busiest("cycles"),
                  busiest("arith", "fma", "cvt", "sfu"), busiest("texture", "t"), busiest("ldst", "ls"), busiest("vary", "v"),
                  round(sum(stage["cycles"] for stage in stages.values()), 2))


def count(gpu: mesa.Gpu, programs: list[Program]) -> list[Counts]:
    """Compiles those that the cache lacks."""
    folder = CACHE / "counts" / f"{gpu.name} {mesa.version(gpu)}"
    folder.mkdir(parents=True, exist_ok=True)

    def kept(program: Program) -> Path:
        return folder / hashlib.sha256(f"{program.vertex}\0{program.fragment}".encode()).hexdigest()

    def compile_all(share: list[Program]) -> None:
        with tempfile.TemporaryDirectory(dir=folder) as scratch:
            texts = [text for program in share for text in (program.vertex, program.fragment)]
            files = [Path(scratch, str(index)) for index in range(len(texts))]
            for file, text in zip(files, texts):
                file.write_text(text)
            for program, printed in zip(share, mesa.link(gpu, files), strict=True):
                files[0].write_text(printed)
                files[0].replace(kept(program))

    missing = [program for program in dict.fromkeys(programs) if not kept(program).exists()]
    workers = min(CORES, (len(missing) + 7) // 8)
    with ThreadPoolExecutor() as pool:
        list(pool.map(compile_all, (missing[first::workers] for first in range(workers))))
    return [parse(kept(program).read_text()) for program in programs]
