"""Inverse kinematics in closed form, made of constraints and drivers.

Blender's own solver iterates. It leaves a straight leg straight, and it bends a nearly straight one towards whichever
side the knee happens to lie on. The law of cosines is exact, keeps a knee to its hinge and moves nothing at rest.
"""

from dataclasses import dataclass
from math import acos, hypot

from mathutils import Vector

from .anatomy import across
from .builder import Builder, distance_between, frame, placed

LEAST_BEND = 0.004  # How far a knee stands out, as a share of the leg. The pivot of a straighter one is moved there.


@dataclass
class Hinge:
    """Two bones at rest."""

    start: Vector
    pivot: Vector
    end: Vector
    outward: Vector  # Where the knee points: a unit vector, square to the line from start to end.

    @property
    def axis(self) -> Vector:
        return (self.end - self.start).normalized().cross(self.outward)


@dataclass
class Solved:
    """Parts that move as the two bones do, and one that only points from the start to the target."""

    aim: str
    upper: str
    lower: str


def hinge_of(start: Vector, middle: Vector, end: Vector, usual: Vector) -> Hinge:
    """A nearly straight limb does not show which way it bends, so there `usual` decides."""
    line = (end - start).normalized()
    offset = across(middle - start, line)
    trust = min(max(((middle - start).angle(end - middle, 0) - 0.25) / 0.35, 0), 1)
    outward = trust * offset.normalized() + (1.001 - trust) * across(usual, line).normalized()
    return bent_towards(start, middle, end, (outward if outward.length > 1e-5 else line.orthogonal()).normalized())


def bent_towards(start: Vector, middle: Vector, end: Vector, outward: Vector) -> Hinge:
    lacking = max(LEAST_BEND * (end - start).length - (middle - start).dot(outward), 0)
    return Hinge(start, middle + lacking * outward, end, outward)


def solve(builder: Builder, name: str, hinge: Hinge, parent: str, target: str, pole: str | None) -> Solved:
    """`target` and `pole` rest at the hinge's end and in its plane. Without a pole the plane goes with `parent`."""
    span = hinge.end - hinge.start
    rest = frame(hinge.start, span, hinge.outward)
    base = builder.part(f"base_{name}", rest, parent)
    ruler = builder.part(f"ruler_{name}", placed(rest, hinge.end), base)  # Distances are in the world's units.
    aim = builder.part(f"aim_{name}", rest, parent)
    builder.constrain(aim, "DAMPED_TRACK", target, track_axis="TRACK_Y")
    if pole:
        builder.constrain(aim, "LOCKED_TRACK", pole, track_axis="TRACK_Z", lock_axis="LOCK_Y")
    upper = builder.part(f"upper_{name}", rest, aim)
    lower = builder.part(f"lower_{name}", placed(rest, hinge.pivot), upper)

    # What the pivot lies beside the plane by stays the same, so the lengths that count are those in the plane.
    _, along, out = rest.inverted() @ hinge.pivot / span.length
    a, b = hypot(along, out), hypot(1 - along, out)
    reach = "max(d/r,1e-6)"
    lengths = {"d": distance_between(builder.rig, base, target), "r": distance_between(builder.rig, base, ruler)}
    at_start = f"acos(min(1,max(-1,({a * a - b * b!r}+pow({reach},2))/({2 * a!r}*{reach}))))"
    at_pivot = f"acos(min(1,max(-1,(pow({reach},2)-{a * a + b * b!r})/{2 * a * b!r})))"
    builder.turn(upper, 0, f"{at_start}-{acos(along / a)!r}", **lengths)
    builder.turn(lower, 0, f"{acos((1 - a * a - b * b) / (2 * a * b))!r}-{at_pivot}", **lengths)
    return Solved(aim, upper, lower)
