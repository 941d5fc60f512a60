"""Shaders' text as the runtime hands it to a driver."""
import re
from collections.abc import Iterable
from pathlib import Path

from cache import ROOT

SHADERS = ROOT / "shaders"


def expanded(path: Path, shaders: Path = SHADERS) -> str:
    """As third_party/cmake/embed_shader.cmake embeds it."""
    text = path.read_text()
    while found := re.search(r'#include "([^"]+)"', text):
        text = text.replace(found[0], (shaders / found[1]).read_text())
    text = re.sub(r" *//[^\n]*", "", text)
    for name in re.findall(r"#define ([a-z][a-z_0-9]*)", text):
        without = re.sub(rf"\n#define {name}[ (][^\n]*", "", text)
        if not re.search(rf"\b{name}\b", without):
            text = without
    return text


def with_defines(text: str, defines: Iterable[str]) -> str:
    """Each is NAME or NAME=VALUE."""
    first, rest = text.split("\n", 1)
    return "\n".join([first, *(f"#define {define.replace('=', ' ', 1)}" for define in defines), rest])


def varyings(text: str, direction: str) -> set[str]:
    return set(re.findall(rf"^(?:flat |smooth |centroid )?{direction} [^;]*?(\w+);", text, re.MULTILINE))


def vertex_shader_for(fragment: Path, shaders: Path = SHADERS) -> Path:
    """The first that writes what it reads: one of the same name, the common one, or a neighbour."""
    wanted = varyings(expanded(fragment, shaders), "in")
    for vertex in (fragment.with_suffix(".vert"), shaders / "common/rects.vert", *sorted(fragment.parent.glob("*.vert"))):
        if vertex.exists() and wanted <= varyings(expanded(vertex, shaders), "out"):
            return vertex
    raise LookupError(f"no vertex shader writes {', '.join(sorted(wanted))} for {fragment}")
