"""Writes the sources of a client of retail size, and the ids that a scan of it must give.

Usage: ids_client.py BITS FOLDER
"""

import json
import random
import sys
from collections.abc import Iterator
from pathlib import Path

COMMANDS = 372
OTHER_CLASSES = 1_900
CLASSES_PER_FILE = 100
FUNCTIONS = 75_000
ATTRIBUTES = 6_000
LOG_CALLS = 1_254
STRINGS = 30_000
OTHER_VTABLE_SLOTS = 150_000
RANDOM_DATA_BYTES = 5_200_000

# Ordinary instructions, valid at both widths once the register letter is filled in.
ORDINARY = [
    "mov {n}(%{r}bx), %eax",
    "mov %{r}si, {n}(%{r}bp)",
    "lea {n}(%{r}di), %{r}cx",
    "add ${n}, %edx",
    "cmpl ${n}, 12(%{r}si)",
    "movss {n}(%{r}ax), %xmm1",
    "mulss %xmm1, %xmm0",
    "movl ${n}, 36(%{r}sp)",
    "test %{r}ax, %{r}ax; je 1f; call *{n}(%{r}ax); 1:",
    "xor %ecx, %ecx",
]


def classes(ids: dict[str, int], rng: random.Random) -> list[str]:
    """Commands among other classes, most of which also have a constant in slot 3."""
    commands = [
        f"class {name} : public Network::Command"
        f" {{ DECLARE_CLASS ID({number}) {'HAS_ACTOR' if number % 5 else ''} }};"
        f" IMPLEMENT_CLASS({name}, {0x43000000 + number}u, Network::Command)"
        for name, number in ids.items()
    ]
    others = [
        f"class Thing{i} : public Core::RefCounted"
        f" {{ DECLARE_CLASS virtual int Kind() const {{ return {rng.randrange(400)}; }} }};"
        f" IMPLEMENT_CLASS(Thing{i}, {0x54000000 + i}u, Core::RefCounted)"
        for i in range(OTHER_CLASSES)
    ]
    return rng.sample(commands + others, COMMANDS + OTHER_CLASSES)


def bulk(bits: int, rng: random.Random) -> Iterator[str]:
    """The rest of a game: code that calls, and that passes names and globals as initialisers do."""

    def load(symbol: str, register: str) -> str:
        if bits == 64:
            return f"lea {symbol}(%rip), %r{register}"
        return f"push ${symbol}" if register == "dx" else f"mov ${symbol}, %e{register}"

    def named_call(callee: int) -> Iterator[str]:
        yield load(f"s{rng.randrange(STRINGS)}", "dx")
        yield load(f"globals + {16 * rng.randrange(ATTRIBUTES)}", "cx")
        yield f"call f{callee}"

    letter = "r" if bits == 64 else "e"
    yield ".text"
    for i in range(FUNCTIONS):
        yield f".balign 16, 0xCC; f{i}:"
        for _ in range(rng.randrange(1, 8)):
            for _ in range(rng.randrange(4, 13) + (bits == 32)):
                yield rng.choice(ORDINARY).format(r=letter, n=8 * rng.randrange(64))
            if rng.random() < 0.15:
                yield load(f"s{rng.randrange(STRINGS)}", "dx")
            if rng.random() < 0.15:
                yield load(f"globals + {16 * rng.randrange(ATTRIBUTES)}", "cx")
            yield f"call f{int(FUNCTIONS * rng.random() ** 4)}"
        if i < LOG_CALLS:
            yield from named_call(1)
        yield "ret"
    for _ in range(ATTRIBUTES):
        yield from named_call(2)
        yield "ret"

    yield '.bss; globals: .space 100000; .section .rdata, "dr"'
    for i in range(STRINGS):
        yield f's{i}: .asciz "{f"Attribute{i}" if i % 2 else f"this->IsValid({i})"}"'
    yield ".balign 8"
    for _ in range(OTHER_VTABLE_SLOTS):
        yield f"{'.quad' if bits == 64 else '.long'} f{rng.randrange(FUNCTIONS)}"
    yield '.incbin "random.bin"'


def main(bits: int, folder: Path) -> None:
    rng = random.Random(1)
    numbers = rng.sample(range(1, COMMANDS + 1), COMMANDS)
    ids = {f"Game{i}Command": number for i, number in enumerate(numbers)}
    (folder / "expected.json").write_text(json.dumps(ids))
    definitions = classes(ids, rng)
    for first in range(0, len(definitions), CLASSES_PER_FILE):
        lines = ['#include "engine.h"', *definitions[first : first + CLASSES_PER_FILE]]
        (folder / f"classes{first}.cpp").write_text("\n".join(lines))
    (folder / "random.bin").write_bytes(rng.randbytes(RANDOM_DATA_BYTES))
    (folder / "bulk.s").write_text("\n".join(bulk(bits, rng)) + "\n")


if __name__ == "__main__":
    main(int(sys.argv[1]), Path(sys.argv[2]))
