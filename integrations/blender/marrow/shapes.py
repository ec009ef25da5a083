"""The wire outlines that controls are drawn and picked by. Each is about 2 across, and +Y runs along its bone."""

from itertools import product
from math import cos, sin, tau
from typing import Any

import bpy

Line = list[tuple[float, float, float]]


def circle(first: int, second: int) -> Line:
    points = []
    for step in range(25):
        point = [0.0, 0.0, 0.0]
        point[first], point[second] = cos(step * tau / 24), sin(step * tau / 24)
        points.append((point[0], point[1], point[2]))
    return points


def box() -> list[Line]:
    corners: Line = list(product((-1.0, 1.0), repeat=3))  # type: ignore[arg-type]
    return [[a, b] for a in corners for b in corners if a < b and sum(x != y for x, y in zip(a, b, strict=True)) == 1]


OUTLINES: dict[str, list[Line]] = {
    "ring": [circle(0, 2)],
    "ball": [circle(0, 1), circle(1, 2), circle(0, 2)],
    "box": box(),
    "diamond": [line[::6] for line in (circle(0, 1), circle(1, 2), circle(0, 2))],
    "floor": [circle(0, 1), [(-0.2, 1, 0), (0, 1.3, 0), (0.2, 1, 0)]],
    "sole": [[(-1, -1, 0), (1, -1, 0), (1, 0.7, 0), (0.5, 1, 0), (-0.5, 1, 0), (-1, 0.7, 0), (-1, -1, 0)]],
    "arc": [circle(1, 2)[8:17], [(0, -0.8, 0.85), (0, -0.5, 0.87), (0, -0.55, 0.55)]],
    "lever": [[(0, 0, 0), (0, 0, -0.7), (0, 0.25, -0.95), (0, 0, -1.2), (0, -0.25, -0.95), (0, 0, -0.7)]],
}


def outline(name: str) -> Any:
    """The object that has the outline. It is in no collection, so it is neither shown nor exported."""
    title = f"marrow_{name}_shape"
    if title not in bpy.data.objects:
        points: Line = []
        edges = []
        for line in OUTLINES[name]:
            edges += [(len(points) + step, len(points) + step + 1) for step in range(len(line) - 1)]
            points += line
        mesh = bpy.data.meshes.new(title)
        mesh.from_pydata(points, edges, [])
        bpy.data.objects.new(title, mesh)
    return bpy.data.objects[title]
