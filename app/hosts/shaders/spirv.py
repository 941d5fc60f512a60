"""Turns the programs that `sandsweep shaders` lists into SPIR-V, from which each engine's form is made."""
import json
import os
import re
import subprocess
import tempfile
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

HEADER = (Path(__file__).resolve().parents[2] / "publish/kit/spirv_header.glsl").read_text()
CONSTANTS = re.compile(r"^uniform ((?:mediump )?vec4 (?:values|tones)\[(\d+)\];)", re.MULTILINE)
SAMPLER = re.compile(r"^uniform (?:\w+ )?u?sampler2D (\w+);", re.MULTILINE)
VARYING = re.compile(r"^(?:flat )?(in|out) (?:\w+ )+(\w+);", re.MULTILINE)
# GL's clip space runs from -w to w in depth, and every other API's from 0.
NEARER_CLIP = "\n#undef main\nvoid main() { in_gl(); gl_Position.z = 0.5 * (gl_Position.z + gl_Position.w); }\n"
SPARE_UNITS = 16  # From here on, for samplers that a variant declares and never reads.


@dataclass(frozen=True)
class Program:
    """The constants are at binding 0, and the texture of each unit at the binding after its number."""
    key: int
    vertex: bytes
    fragment: bytes
    vectors: int  # How many constants it reads, of four floats each.
    units: dict[int, str]  # The type of each sampler that it reads.


def run(*command: object) -> str:
    done = subprocess.run([str(word) for word in command], capture_output=True, text=True, check=False)
    if done.returncode != 0:
        raise SystemExit(f"{done.args} failed:\n{done.stdout}{done.stderr}")
    return done.stdout


def for_vulkan(source: str, samplers: list[str], varyings: list[str], is_vertex: bool) -> str:
    """Gives each uniform and varying the place that GL's linker would find by its name."""
    members = "".join(member for member, _ in CONSTANTS.findall(source))
    blocks = iter([f"layout(std140, binding = 0) uniform Constants {{{members}}};"])
    source = CONSTANTS.sub(lambda _: next(blocks, ""), source)
    spare = iter(range(SPARE_UNITS, 2 * SPARE_UNITS))
    source = SAMPLER.sub(lambda found: f"layout(binding = {1 + (samplers.index(found[1]) if found[1] in samplers else next(spare))}) "
                                       f"{found[0]}", source)
    spare = iter(range(len(varyings), 16))
    source = VARYING.sub(lambda found: f"layout(location = {varyings.index(found[2]) if found[2] in varyings else next(spare)}) "
                                       f"{found[0]}", source)
    body = source.split("\n", 1)[1]
    return HEADER + ("#define main in_gl\n" + body + NEARER_CLIP if is_vertex else body)


def compiled(listed: dict, folder: Path, adapt: Callable[[str], str], keep_names: bool) -> Program:
    varyings = [name for way, name in VARYING.findall(listed["vertex"]) if way == "out"]
    binaries, units, vectors = [], {}, 0
    for stage, source in (("vert", listed["vertex"]), ("frag", listed["fragment"])):
        file = folder / f"{listed['key']}.{stage}"
        binary = file.with_suffix(f".{stage}.spv")
        file.write_text(for_vulkan(adapt(source), listed["samplers"], varyings, stage == "vert"))
        run("glslangValidator", "-V", "-o", binary, file)
        run("spirv-opt", "--eliminate-dead-functions", "--eliminate-dead-code-aggressive", "--eliminate-dead-variables",
            *(() if keep_names else ("--strip-debug",)), "-o", binary, binary)
        reflected = json.loads(run("spirv-cross", binary, "--reflect"))
        units |= {texture["binding"] - 1: texture["type"] for texture in reflected.get("textures", [])}
        vectors = max([vectors, *(block["block_size"] // 16 for block in reflected.get("ubos", []))])
        binaries.append(binary.read_bytes())
    if max(units, default=0) >= SPARE_UNITS:
        raise SystemExit(f"program {listed['key']} reads a sampler that has no unit")
    return Program(listed["key"], *binaries, vectors, units)


def programs(sandsweep: Path, adapt: Callable[[str], str] = str, keep_names: bool = False) -> list[Program]:
    """`adapt` may change each shader's GLSL first."""
    with tempfile.TemporaryDirectory() as name, ThreadPoolExecutor(os.cpu_count()) as pool:
        folder = Path(name)
        run(sandsweep, "shaders", "-o", folder / "programs.json")
        listed = json.loads((folder / "programs.json").read_text())["programs"]
        return list(pool.map(lambda each: compiled(each, folder, adapt, keep_names), listed))
