"""usage: for_godot.py SANDSWEEP OUTPUT

Writes the add-on's programs.gd. As a script, it is in every export with no filter to set."""
import base64
import sys
import zlib
from pathlib import Path

from spirv import Program, programs

START = """# Generated from Sandsweep's shaders. By key: the constants' size, the units that are read, and the two stages, each as its
# size and its deflated SPIR-V.
const PROGRAMS: Dictionary[int, Array] = {
"""


def entry(program: Program) -> str:
    stages = (f'{len(stage)}, "{base64.b64encode(zlib.compress(stage, 9)).decode()}"' for stage in (program.vertex, program.fragment))
    return f"\t{program.key}: [{16 * program.vectors}, {sorted(program.units)}, {', '.join(stages)}],\n"


if __name__ == "__main__":
    Path(sys.argv[2]).write_text(START + "".join(map(entry, programs(Path(sys.argv[1])))) + "}\n")
