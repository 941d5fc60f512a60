"""The cycles that llvm-mca gives each block of an aarch64 program on a phone's cores."""
import itertools
import re
import shutil
import subprocess
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

# LLVM has a model of the A55. It has none of the A75, and schedules that as a Cortex-A57.
CORES = {"a55": "cortex-a55", "a75": "cortex-a75"}

Block = tuple[int, int]  # Its address, and its length in instructions.


@dataclass(frozen=True)
class Instruction:
    function: str
    text: str


def llvm(tool: str) -> str:
    """Before version 15 the A55's model does not know its vector unit."""
    return shutil.which(f"{tool}-19") or tool


def disassemble(program: Path) -> dict[int, Instruction]:
    listing = subprocess.run([llvm("llvm-objdump"), "-d", "-C", "--no-show-raw-insn", program], check=True,
                             capture_output=True, text=True).stdout
    code = {}
    function = ""
    for line in listing.splitlines():
        if label := re.match(r"[0-9a-f]+ <(.*)>:$", line):
            function = label[1]
        elif found := re.match(r" *([0-9a-f]+): +\t(.*?)( +//.*)?$", line):
            code[int(found[1], 16)] = Instruction(function, found[2])
    return code


def instructions_of(block: Block, code: dict[int, Instruction]) -> list[str]:
    return [code[block[0] + 4 * index].text for index in range(block[1])]


def whole_blocks(runs: Counter[Block], code: dict[int, Instruction]) -> Counter[Block]:
    """Joins the pieces into which qemu cuts a long block, or one that crosses a page."""
    def ends_block(address: int) -> bool:
        return re.match(r"(b|bl|br|blr|ret|svc|isb|cbn?z|tbn?z)\b", code[address].text) is not None

    entries: Counter[int] = Counter()
    for (address, length), count in runs.items():
        entries[address] += count
        if not ends_block(address + 4 * (length - 1)):
            entries[address + 4 * length] -= count
    return Counter({(address, next(n for n in itertools.count(1) if ends_block(address + 4 * (n - 1)))): count
                    for address, count in entries.items() if count > 0})


def is_wide_vector(text: str) -> bool:
    """It computes on a whole 128-bit register."""
    return not text.startswith(("ld", "st")) and re.search(r"\bv\d+\.(16b|8h|4s|2d)", text) is not None


def for_mca(text: str) -> str:
    # llvm-mca would charge 100 cycles for a call, whose callee is counted by itself.
    if re.match(r"(bl|blr|ret|svc)\b", text):
        return "b target"
    return re.sub(r"0x[0-9a-f]+ <.*", "target", text)


def total_cycles(source: str, core: str, iterations: int) -> list[int]:
    report = subprocess.run([llvm("llvm-mca"), "-mtriple=aarch64", f"-mcpu={CORES[core]}", f"-iterations={iterations}",
                             "-all-views=false", "-summary-view"], input=source, check=True, stdout=subprocess.PIPE,
                            text=True).stdout
    return [int(cycles) for cycles in re.findall(r"Total Cycles: +(\d+)", report)]


def block_cycles(blocks: list[Block], code: dict[int, Instruction], core: str) -> dict[Block, float]:
    """What one more run of each block costs when it repeats. The difference leaves out filling the pipeline."""
    source = "".join("# LLVM-MCA-BEGIN\n" + "\n".join(map(for_mca, instructions_of(block, code))) + "\n# LLVM-MCA-END\n"
                     for block in blocks)
    few, many = 6, 18
    return {block: (late - early) / (many - few) for block, early, late
            in zip(blocks, total_cycles(source, core, few), total_cycles(source, core, many), strict=True)}
