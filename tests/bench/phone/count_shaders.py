#!/usr/bin/env python3
"""Prints what phones' compilers make of some fragment shaders. Nothing need be built first."""
import argparse
import sys
from pathlib import Path

sys.dont_write_bytecode = True

import mesa
from columns import print_table
from shader_counts import Program, Refused, count
from shader_sources import expanded, vertex_shader_for, with_defines


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("fragments", metavar="FILE.frag", nargs="+", type=Path)
    parser.add_argument("-D", dest="defines", metavar="NAME[=VALUE]", action="append", default=[])
    parser.add_argument("--gpu", choices=mesa.GPUS, action="append", help="all three by default")
    parser.add_argument("--vertex", metavar="FILE.vert", type=Path, help="by default, one that writes what the file reads")
    options = parser.parse_args()
    try:
        programs = [Program(*(with_defines(expanded(stage), options.defines)
                              for stage in (options.vertex or vertex_shader_for(fragment), fragment)))
                    for fragment in options.fragments]
        rows = [(fragment, gpu.name, *(float(cycles) if found.cycles else "" for cycles in (
                    found.cycles, found.arithmetic, found.texture, found.load_store, found.varying, found.vertex_cycles)),
                 found.instructions, f"{found.spills}:{found.fills}", found.threads, found.loops)
                for gpu in map(mesa.GPUS.get, options.gpu or mesa.GPUS)
                for fragment, found in zip(options.fragments, count(gpu, programs))]
    except (Refused, LookupError, OSError) as error:
        sys.exit(str(error))
    print_table(("Shader", "GPU", "Cycles", "Arithmetic", "Texture", "Load/store", "Varying", "A vertex", "Instructions",
                 "Spills:fills", "Threads", "Loops"), rows)


if __name__ == "__main__":
    main()
