"""Finds random draws whose order C++ leaves to the compiler, which would give one seed several samples.

Usage: draws.py FILE...
Two arguments of one call, or two operands of one sum, must not both draw. Name one of them first, or use braces.
A draw is a use of `random` or `random_`, or a call of a function of the same file that captures one.
"""

import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise
from pathlib import Path

TOKEN = re.compile(
    r"""//.*|/\*[\s\S]*?\*/|"(?:\\.|[^"\\])*"|\w[\w']*|'(?:\\.|[^'\\])*'|->|::|&&|\|\||<<|[-+*/<>=!]=|\S"""
)
GENERATORS = {"random", "random_"}
KEYWORDS = {"if", "for", "while", "switch", "else", "return", "do", "catch"}
IN_ORDER = {";", ",", "?", ":", "&&", "||", "<<", "=", "+=", "-=", "*=", "/=", "{}", *KEYWORDS}


@dataclass
class Node:
    """A token, or a pair of brackets with what is between them."""

    text: str
    line: int
    inside: list["Node"] = field(default_factory=list)

    def names(self) -> set[str]:
        return {self.text}.union(*(node.names() for node in self.inside))


def parse(source: str) -> Node:
    stack = [Node("{", 1)]
    for match in TOKEN.finditer(source):
        node = Node(match[0], source.count("\n", 0, match.start()) + 1)
        if node.text in (")", "]", "}"):
            stack.pop()
        elif not node.text.startswith(("//", "/*")):
            stack[-1].inside.append(node)
            if node.text in ("(", "[", "{"):
                stack.append(node)
    return stack[0]


def definitions(group: Node) -> Iterator[tuple[str, Node, Node]]:
    """The name, parameters and body of each `name(...) {...}` and `name = [...](...) {...}`."""
    nodes = group.inside
    for at, node in enumerate(nodes):
        yield from definitions(node)
        if node.text != "(" or at == 0:
            continue
        name = nodes[at - 3 if nodes[at - 1].text == "[" and at > 2 and nodes[at - 2].text == "=" else at - 1].text
        body = next((each for each in nodes[at + 1 : at + 4] if each.text in ("{", ";", ",", "(")), node)
        if body.text == "{" and ";" in body.names() and name.isidentifier() and name not in KEYWORDS:
            yield name, node, body


def drawing_names(root: Node) -> set[str]:
    """A function that is given a generator, or that makes its own, draws from no other by the name of `random`."""
    bodies = [
        (name, body.names() - ({"random"} if "Random" in given.names() | body.names() else set()))
        for name, given, body in definitions(root)
    ]
    names = set(GENERATORS)
    while more := {name for name, used in bodies if used & names} - names:
        names |= more
    return names


def draws(nodes: list[Node], names: set[str]) -> bool:
    """Handing on the generator is no draw, but the call that receives it is."""
    for node, after in pairwise([*nodes, Node("", 0)]):
        if node.text in names and after.text == ("." if node.text in GENERATORS else "("):
            return True
        if any(each.text in GENERATORS for each in node.inside) or draws(node.inside, names):
            return True
    return False


def split(nodes: list[Node], separators: set[str]) -> list[list[Node]]:
    parts: list[list[Node]] = [[]]
    for before, node in pairwise([Node("", 0), *nodes]):
        if node.text in separators:
            parts.append([])
        elif node.text == "(" and before.text in separators & (KEYWORDS - {"return", "else"}):
            parts += [[node], []]
        else:
            parts[-1].append(node)
            if node.text == "{" and "{}" in separators and ";" in node.names():
                parts.append([])  # The end of a block.
    return parts


def faults(group: Node, names: set[str], is_call: bool = False) -> Iterator[int]:
    rivals = [split(part, set("+-*/%<>") | {"<=", ">=", "==", "!="}) for part in split(group.inside, IN_ORDER)]
    for parts in rivals + [split(group.inside, {","})] * is_call:
        drawing = [part for part in parts if draws(part, names)]
        if len(drawing) > 1:
            yield drawing[0][0].line
    for before, node in pairwise([Node("", 0), *group.inside]):
        called = (before.text.isidentifier() and before.text not in KEYWORDS) or before.text in (">", "(", "[")
        yield from faults(node, names, node.text == "(" and called)


def main() -> int:
    status = 0
    for path in map(Path, sys.argv[1:]):
        source = path.read_text()
        if "random" not in source:
            continue
        root = parse(source)
        for line in sorted(set(faults(root, drawing_names(root)))):
            print(f"{path}:{line}: the order of these random draws is the compiler's choice; name one first")
            status = 1
    return status


if __name__ == "__main__":
    sys.exit(main())
