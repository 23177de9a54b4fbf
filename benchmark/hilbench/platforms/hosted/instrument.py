"""Rewrite the firmware's assembly so that running it costs virtual time.

The compiler marks each basic block with a call, at a place where no scratch register or flag is
live. That call becomes a subtraction from the running thread's budget.
"""

import re
from collections.abc import Set
from dataclasses import dataclass

from hilbench.errors import Undecided
from hilbench.platforms.hosted.face import Face
from hilbench.platforms.hosted.registers import CYCLE_COUNTER

MARK_BLOCKS = "-fsanitize-coverage=trace-pc"
MARK = "__sanitizer_cov_trace_pc"
_MARK = re.compile(rf"\t(call|jmp)\t{MARK}$")
_INLINE = re.compile(r"^#APP\n(.*?)^#NO_APP\n", re.S | re.M)
_REPEAT = re.compile(r"\.rept\s+(\d+)")
# The compiler does not always mark an empty endless loop.
_EMPTY_LOOP = re.compile(
    r"^(\.L\d+):\n((?:\.L\w+:\n|\t\.p2align.*\n|\tcall\t__sanitizer\w+\n)*)\tjmp\t\1\n", re.M
)
_SINGLE_PRECISION = re.compile(r"(add|sub|mul|div|sqrt|min|max|u?comi)ss|cvtsi2ss|cvtt?ss2si")
# Neither chip has hardware for doubles.
_COSTS = {
    **dict.fromkeys(["addsd", "subsd", "mulsd"], 60),
    **dict.fromkeys(["comisd", "ucomisd", "cvtsi2sd", "cvtsi2sdl", "cvttsd2si", "cvttsd2sil"], 25),
    **dict.fromkeys(["cvtss2sd", "cvtsd2ss"], 25),
    **dict.fromkeys(["divsd", "sqrtsd"], 500),
    **dict.fromkeys(["divl", "idivl", "divss"], 8),
}


@dataclass
class _Block:
    line: int
    is_tail_call: bool
    opens_function: bool
    cost: int = 1
    floats: int = 0


def instrument(assembly: str, prefix: str, sdk: Set[str], face: Face) -> str:
    """`sdk` holds the functions that may wake a thread."""
    if re.search(r"^\t\.section\t\.(init_array|ctors)", assembly, re.M):
        raise Undecided("constructor functions are not modelled", transient=False)
    assembly = _INLINE.sub(lambda found: _inline(found[1], face), assembly + "#NO_APP\n")
    assembly = _EMPTY_LOOP.sub(rf"\1:\n\2\tcall\t{prefix}rt_spin_forever\n", assembly)
    lines = assembly.split("\n")
    for block in _blocks(lines):
        lines[block.line] = _charge(block, prefix)
    # A thread that the call made ready takes over before the caller's next statement.
    look = f"; cmpl $0, {prefix}rt_budget; jns 1f; call {prefix}rt_checkpoint_after_call; 1:"
    calls = {f"\tcall\t{name}" for name in sdk}
    return "\n".join(line + look if line in calls else line for line in lines)


def _inline(text: str, face: Face) -> str:
    """What stands between the compiler's marks is the firmware's own assembly, or directives."""
    kept, repeats = [], 1
    for line in text.splitlines():
        if line.startswith("#"):
            continue
        for statement in filter(None, (" ".join(s.lower().split()) for s in line.split(";"))):
            if repeat := _REPEAT.fullmatch(statement):
                repeats = min(int(repeat[1]), 100_000)
            elif statement == ".endr":
                repeats = 1
            elif statement.split()[0] in face.harmless_instructions:
                kept += ["\tnop\n"] * repeats
            elif read := re.fullmatch(face.cycle_instruction, statement):
                kept += [f"\tmovl\t{CYCLE_COUNTER}, {read[1]}\n"]
            else:
                what = f"inline assembly is not modelled: {statement[:60]}"
                raise Undecided(what, transient=False)
    return "".join(kept)


def _blocks(lines: list[str]) -> list[_Block]:
    blocks: list[_Block] = []
    opens_function = straight = False
    for number, line in enumerate(lines):
        if mark := _MARK.match(line):
            blocks.append(_Block(number, mark[1] == "jmp", opens_function))
            opens_function, straight = False, True
        elif line.endswith("@function"):
            opens_function = True
        elif not line.startswith("\t"):
            straight = False
        elif blocks and not opens_function and line[1] != "." and not line.endswith(", %esp"):
            mnemonic = line.split(None, 1)[0]
            blocks[-1].cost += _COSTS.get(mnemonic, 1)
            # Only what is sure to run may count as the use of a coprocessor.
            blocks[-1].floats += straight and bool(_SINGLE_PRECISION.match(mnemonic))
            straight &= not mnemonic.startswith(("j", "ret"))
    return blocks


def _charge(block: _Block, prefix: str) -> str:
    code = []
    if block.opens_function:
        code += [f"cmpl {prefix}rt_stack_limit, %esp", f"jb {prefix}rt_stack_overflow"]
    if block.floats:
        code += [f"movl ${block.floats}, %eax", f"call {prefix}rt_float"]
    code += [f"subl ${block.cost}, {prefix}rt_budget", "jns 1f", f"call {prefix}rt_checkpoint"]
    return "\t" + "; ".join([*code, "1: ret" if block.is_tail_call else "1:"])
