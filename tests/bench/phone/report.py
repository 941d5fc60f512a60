"""Prints the benchmark's tables. Each function returns what it found wrong."""
from collections import defaultdict
from collections.abc import Callable, Iterable
from typing import Any

import mesa
from columns import print_table
from shader_counts import Counts, count
from tables import Variant

Figures = dict[str, Any]
MIB = 2**20
MOST_CALLS = 60
EXPERIMENT = "dam-break"  # It is there to be compared with one.
EXCUSED = {EXPERIMENT: "cpu_ms", "full-screen-strata-512": "memory_bytes"}  # docs/phone.md lists both as outside the budget.


def span(values: Iterable[float], decimals: int = 0) -> str:
    ends = [f"{value:.{decimals}f}" for value in sorted(values)]
    return ends[0] if ends[0] == ends[-1] else f"{ends[0]} to {ends[-1]}"


def counts_of(variants: list[Variant]) -> dict[str, list[Counts]]:
    return {key: count(gpu, [variant.program for variant in variants]) for key, gpu in mesa.GPUS.items()}


def spilling(variants: list[Variant]) -> list[tuple[Variant, str]]:
    return [(variant, mesa.GPUS[key].name) for key, found in counts_of(variants).items()
            for variant, counts in zip(variants, found) if counts.spills or counts.fills]


def print_shaders(variants: list[Variant]) -> list[str]:
    by_name: dict[str, dict[str, list[Counts]]] = defaultdict(lambda: defaultdict(list))
    for key, found in counts_of(variants).items():
        for variant, counts in zip(variants, found):
            by_name[variant.name][key].append(counts)
    print("Cycles and instructions are for one pixel. A loop that is not unrolled is counted once.")
    print(*(f"{gpu.name}: Mesa {mesa.version(gpu)}." for gpu in mesa.GPUS.values()), end="\n\n")
    print_table(("Shader", "Variants", "Mali-G52, cycles", "Mali-G57, cycles", "Adreno 618, instructions", "Loops", "Spills"), [
        (name, len(own["g52"]), span((each.cycles for each in own["g52"]), 1), span((each.cycles for each in own["g57"]), 1),
         span(each.instructions for each in own["adreno"]), max(each.loops for each in own["g52"]) or "",
         max(each.spills for found in own.values() for each in found) or "") for name, own in by_name.items()])
    return [f"{variant.name} spills on the {gpu}, with {dict(variant.defines) or 'no defines'}"
            for variant, gpu in spilling(variants)]


def shading(played: Figures) -> float:
    """Of the costliest shader that shades."""
    return max(cycles for name, cycles in played["cycles"].items() if "/shade" in name)


def print_budget(released: Figures, now: Figures) -> list[str]:
    def row(label: str, text: Callable[[Figures], str], target: str = "", inside: bool | None = None) -> tuple[str, ...]:
        return label, text(released), text(now), target, {True: "yes", False: "NO", None: ""}[inside]

    def number(label: str, value: Callable[[Figures], float], unit: str, most: float | None = None) -> tuple[str, ...]:
        return row(label, lambda version: f"{value(version):.1f} {unit}", f"{most:g} {unit}" if most else "",
                   value(now) <= most if most else None)

    def medium(name: str) -> list[tuple[str, ...]]:
        title, targets = name.capitalize(), now[name]["targets"]
        return [
            number(f"{title}: GPU time a frame", lambda version: version[name]["gpu_ms"], "ms", targets["gpu_ms"]),
            number(f"{title}: CPU time a frame", lambda version: version[name]["cpu_ms"], "ms", targets["cpu_ms"]),
            number("The same on a Cortex-A55", lambda version: version[name]["a55_ms"], "ms"),
            number("Its ARM instructions", lambda version: version[name]["instructions"] / 1e6, "million"),
            number(f"{title}: memory", lambda version: version[name]["memory_bytes"] / MIB, "MiB", targets["memory_bytes"] / MIB),
            row(f"{title}: GL calls a frame", lambda version: "{gl_calls}, with {gl_queries} queries".format(**version[name]),
                f"{MOST_CALLS}, with none", now[name]["gl_calls"] <= MOST_CALLS and now[name]["gl_queries"] == 0)]

    def kilobytes(key: str) -> Callable[[Figures], str]:
        return lambda version: span(size / 1000 for size in version[key].values()) + " kB"

    rows = [
        *medium("sand"),
        number("Sand shading on the G52", lambda version: shading(version["sand"]), "cycles", 12),
        number("The same at low quality", lambda version: shading(version["low"]), "cycles", 6),
        *medium("water"),
        number("Water shading on the G52", lambda version: shading(version["water"]), "cycles", 24),
        row("Shaders that spill", lambda version: str(version["spilling"]), "0", now["spilling"] == 0),
        row("A frame at rest", lambda version: "{gl_calls:.0f} GL calls, {gpu_ms:.1f} ms".format(**version["sand"]["at_rest"]),
            "no draw", now["sand"]["at_rest"]["gl_calls"] == 0),
        row("Ten piles on one screen",
            lambda version: f"{version['ten']['programs']} programs, {version['ten']['memory_bytes'] / MIB:.0f} MiB",
            "one set of programs", now["ten"]["programs"] <= len(now["one"]["programs"])),
        row("Creating a player: the longest step, on this machine",
            lambda version: "{longest_ms:.1f} ms, of {steps}".format(**version["creation"]), "8 ms",
            now["creation"]["longest_ms"] <= 8),
        row("A shipped sand preset", kilobytes("presets"), "a quarter smaller",
            all(now["presets"][name] <= 0.75 * size for name, size in released["presets"].items())),
        row("A saved dig", kilobytes("digs"), "100 kB", max(now["digs"].values()) <= 100_000),
        row("The same as its sand, which a very long dig is", kilobytes("long digs"))]
    print_table(("", "Released", "Now", "Target", "Inside"), rows)
    return [f"{label}: {figure} misses {target}" for label, _, figure, target, inside in rows if inside == "NO"]


def print_presets(presets: dict[str, Figures]) -> list[str]:
    def inside(played: Figures, excused: str = "") -> bool:
        return played["gl_calls"] <= MOST_CALLS and all(
            max(played[key], played["model"][key]) <= most for key, most in played["targets"].items() if key != excused)

    def faulty(name: str) -> bool:
        return not inside(presets[name], EXCUSED.get(name, ""))

    def both(played: Figures, key: str, unit: float = 1) -> str:
        return f"{played[key] / unit:.1f} ({played['model'][key] / unit:.1f})"

    print("In brackets is what `sandsweep cost` says. Both must be inside.\n")
    print_table(("Preset", "Picture", "GPU, ms", "CPU, ms", "On an A55", "Memory, MiB", "GL calls", "Inside"), [
        (name, "{} × {}".format(*played["picture"]), both(played, "gpu_ms"), both(played, "cpu_ms"), played["a55_ms"],
         both(played, "memory_bytes", MIB), played["gl_calls"], "yes" if inside(played) else "NO" if faulty(name) else "no")
        for name, played in presets.items()])
    return [f"{name} is over budget" for name in presets if faulty(name)]
