"""The controls of one arm or leg: an FK chain, an IK chain, and a blend of the two that the bones follow."""

from math import radians
from typing import Any

import numpy
from mathutils import Matrix, Vector

from .anatomy import Anatomy, Chain, across, control_name, side_of
from .builder import Builder, Look, Variable, frame, path_of, placed, value_of
from .solver import Hinge, bent_towards, hinge_of, solve

ROLL_ONTO_TOES = radians(50)
ONLY_X = {"rotation_mode": "XYZ", "lock_rotation": (False, True, True), "lock_location": (True,) * 3}


def fk_name(body: Anatomy, bone: Any, kind: str = "fk") -> str:
    role = body.role(bone) or bone.name
    return control_name(f"{role.removesuffix(side_of(role))}_{kind}", side_of(role))


def details_of(builder: Builder) -> Variable:
    """Whether the controls that are seldom wanted are shown."""
    return value_of(builder.rig, path_of("root", '["details"]'))


def long_bones(body: Anatomy, chain: Chain) -> tuple[int, int]:
    """The first of the bones that IK bends, and how many they are. A shoulder blade comes before, and a foot after."""
    if len(chain.bones) < 4 or body.role(chain.bones[0]).startswith("thigh"):
        return 0, 2
    heads = [bone.head_local for bone in chain.bones]
    return max(range(len(heads) - 3), key=lambda first: (heads[first + 3] - heads[first]).length), 3


class Limb:
    """Builds the limb of `bones`, whose first `count` are long, under the part `parent`."""

    def __init__(
        self, builder: Builder, body: Anatomy, chain: Chain, bones: list[Any], count: int, parent: str
    ) -> None:
        self.builder, self.body, self.chain, self.bones, self.count = builder, body, chain, bones, count
        self.points = [bone.head_local.copy() for bone in bones] + [body.tip(bones[-1])]
        self.is_persons = body.role(bones[0]).startswith(("thigh", "upperarm"))
        self.hinges = self.find_hinges()
        self.points[1] = self.hinges[-1].pivot
        self.rests = [self.rest_of(index) for index in range(len(bones))]
        self.radii = [body.thickness(*self.points[index : index + 2]) for index in range(len(bones))]
        self.hock: str | None = None
        self.roll: str | None = None

        self.goal, target, toes = self.add_foot() if chain.is_leg else self.add_hand()
        self.pole = self.add_pole()
        solved = self.add_solvers(parent, target, toes)
        self.switch = self.add_switch(parent)
        self.fk, self.tweaks, self.carriers = self.add_blend(parent, solved)

    def name(self, kind: str) -> str:
        return control_name(f"{self.chain.stem}_{kind}", self.chain.side)

    def familiar(self, kind: str, of_leg: str, of_arm: str) -> str:
        word = of_leg if self.chain.is_leg else of_arm
        return control_name(f"{word}_{kind}", self.chain.side) if self.is_persons else self.name(kind)

    def find_hinges(self) -> list[Hinge]:
        """The hinge from the hip to the foot. Where three bones bend, also the one from the hip to the hock."""
        points, body = self.points, self.body
        usual = body.forward if self.chain.is_leg and "front" not in self.chain.stem else -body.forward
        offset = across(points[1] - points[0], (points[2] - points[0]).normalized())
        if not self.is_persons and offset.dot(usual) < -0.03 * (points[2] - points[0]).length:
            usual = -usual
        elif self.is_persons and self.chain.is_leg and len(self.bones) > 3:  # A knee points where its foot does.
            usual = usual + across(points[3] - points[2], body.up).normalized()
        real = hinge_of(points[0], points[1], points[2], usual)
        if self.count == 2:
            return [real]
        # A leg that zigzags folds as a pantograph, its first and third bones together. An arch bends at its top.
        third = points[3] - points[2]
        self.zigzags = across(third, (points[2] - points[1]).normalized()).dot(real.outward) > 0
        whole = hinge_of(points[0], real.pivot + (third if self.zigzags else Vector()), points[3], real.outward)
        # Both share one axis, so a crooked leg's knee and hock each keep their distance from its plane.
        to_hock = across(points[2] - points[0], whole.axis)
        return [whole, bent_towards(points[0], real.pivot, points[0] + to_hock, whole.axis.cross(to_hock).normalized())]

    def rest_of(self, index: int) -> Matrix:
        along = self.points[index + 1] - self.points[index]
        return frame(self.points[index], along, -self.hinges[-1].axis.cross(along))

    def add_hand(self) -> tuple[str, str, str]:
        index = min(self.count, len(self.bones) - 1)
        rest = placed(self.rests[index], self.points[self.count])
        size = max(1.6 * self.radii[self.count - 1], 0.12 * (self.points[self.count] - self.points[0]).length)
        goal = self.builder.control(self.familiar("ik", "foot", "hand"), rest, "root", Look("box", size))
        return goal, goal, goal

    def add_foot(self) -> tuple[str, str, str]:
        """A reverse foot. Returns its control, the part that the ankle reaches for, and the one that holds the toes."""
        builder, body, ankle = self.builder, self.body, self.points[self.count]
        reach = (ankle - self.points[0]).length
        toward = across(self.points[-1] - ankle, body.up)
        rest = frame(ankle, toward if self.is_persons and toward.length > 0.02 * reach else body.forward, body.up)
        lowest = min(point.dot(body.up) for point in self.points)
        sole = body.sole(self.bones[min(self.count, len(self.bones) - 1) :], lowest + 0.08 * reach)
        if len(sole) < 3:
            sole = numpy.array([self.points[-1] + Vector(step) * 0.05 * reach for step in ((1, 1, 0), (-1, -1, 0))])
        local = numpy.array([rest.inverted() @ Vector(point) for point in sole])
        low, high = local.min(axis=0).tolist(), local.max(axis=0).tolist()
        middle = ((low[0] + high[0]) / 2, (low[1] + high[1]) / 2, low[2])
        half = [max(0.65 * (high[axis] - low[axis]), 0.07 * reach) for axis in (0, 1)]
        look = Look("sole", (half[0], half[1], 1), middle)
        goal = builder.control(self.familiar("ik", "foot", "hand"), rest, "root", look)

        def pivot(kind: str, place: Vector, parent: str, expression: str) -> str:
            part = builder.part(self.name(kind), placed(rest, place), parent)
            builder.turn(part, 0, expression, roll=value_of(builder.rig, path_of(roll, ".rotation_euler[0]")))
            return part

        # Its +X is the opposite of the foot's, so that a positive turn raises the heel.
        lever = frame(rest @ Vector((middle[0], low[1], 0)), rest.col[1].xyz, -body.up)
        roll = builder.control(self.familiar("roll", "foot", "hand"), lever, goal, Look("arc", half[1]), **ONLY_X)
        self.roll = roll
        has_toes = len(self.bones) > self.count + 1
        on_ball = ROLL_ONTO_TOES if has_toes else 0
        heel = pivot("heel", rest @ Vector((middle[0], low[1], low[2])), goal, "-min(roll,0)")
        toes = pivot("toes", rest @ Vector((middle[0], high[1], low[2])), heel, f"-max(roll-{on_ball},0)")
        ball = pivot("ball", self.points[self.count + 1], toes, f"-min(max(roll,0),{on_ball})") if has_toes else toes
        return goal, builder.part(self.name("ankle"), rest, ball), toes

    def add_pole(self) -> str:
        hinge = self.hinges[0]
        reach = (hinge.end - hinge.start).length
        rest = frame((hinge.start + hinge.end) / 2 + reach * hinge.outward, self.body.forward, self.body.up)
        parent = self.goal if self.chain.is_leg else "torso"
        look = Look("diamond", 0.06 * reach)
        return self.builder.control(self.familiar("pole", "knee", "elbow"), rest, parent, look)

    def add_solvers(self, parent: str, target: str, toes: str) -> list[str]:
        """For each bone, a part that moves as IK has it."""
        builder = self.builder

        def turned(kind: str, index: int, carrier: str, model: str) -> str:
            """Stays on `carrier` at a joint, and turns as `model` does."""
            part = builder.part(self.name(kind), placed(builder.rests[model], self.points[index]), carrier)
            builder.constrain(part, "COPY_ROTATION", model)
            return part

        whole = solve(builder, self.name("ik"), self.hinges[0], parent, target, self.pole)
        parts = [whole.upper, whole.lower]
        if self.count == 3:
            folded = turned("fold", 3, whole.lower, whole.upper if self.zigzags else whole.lower)
            cannon = across(self.points[2] - self.points[3], self.hinges[1].axis)
            look = Look("ring", 1.6 * self.radii[2], (0, cannon.length, 0))
            rest = frame(self.points[3], cannon, self.hinges[1].axis.cross(cannon))
            self.hock = builder.control(self.name("hock"), rest, folded, look, **ONLY_X)
            hock = builder.part(self.name("hock"), placed(rest, self.hinges[1].end), self.hock)
            thigh = solve(builder, self.name("thigh"), self.hinges[1], whole.aim, hock, None)
            parts = [thigh.upper, thigh.lower, turned("cannon", 2, thigh.lower, hock)]
        for index in range(self.count, len(self.bones)):
            parts.append(turned(f"foot{index}", index, parts[-1], target if index == self.count else toes))
        return parts

    def add_switch(self, parent: str) -> str:
        hinge = self.hinges[0]
        reach = (hinge.end - hinge.start).length
        aside = self.body.left * (-1 if self.chain.side == "_r" else 1) if self.chain.is_leg else self.body.up
        rest = frame(hinge.start + aside * (1.5 * self.radii[0] + 0.1 * reach), self.body.forward, self.body.up)
        locks = {f"lock_{channel}": (True,) * 3 for channel in ("location", "rotation", "scale")}
        return self.builder.control(self.name("switch"), rest, parent, Look("box", 0.03 * reach), **locks)

    def add_blend(self, parent: str, solved: list[str]) -> tuple[list[str], list[str], list[str]]:
        """Each joint blends on its parent, so that the limb keeps its length halfway between IK and FK."""
        builder = self.builder
        ik = builder.slider(self.switch, "ik", float(self.chain.is_leg), "0 follows the FK controls, and 1 the IK ones")
        fk, tweaks, posed, blended = [parent], [], [parent], [parent]
        for index, (bone, rest) in enumerate(zip(self.bones, self.rests, strict=True)):
            length, radius = (self.points[index + 1] - self.points[index]).length, self.radii[index]
            ring, name = Look("ring", 1.4 * radius, (0, length / 2, 0)), fk_name(self.body, bone)
            is_hinge = index == 1 and self.is_persons and self.chain.is_leg
            fk.append(builder.control(name, rest, fk[-1], ring, **(ONLY_X if is_hinge else {})))
            # It holds what a clip or an FK pose has that no hinge can give, and it turns the toes.
            look = ring if index > self.count else Look("ball", 0.4 * radius, (0, length / 2, 0))
            tweaks.append(builder.control(fk_name(self.body, bone, "tweak"), rest, solved[index], look))
            posed.append(builder.part(f"posed_{name}", rest, posed[-1]))
            builder.constrain(posed[-1], "COPY_TRANSFORMS", tweaks[-1])
            blended.append(builder.part(f"blend_{name}", rest, blended[-1]))
            builder.copy_local(blended[-1], "COPY_TRANSFORMS", fk[-1])
            builder.copy_local(blended[-1], "COPY_TRANSFORMS", posed[-1], ik)
        for control in fk[1:]:
            builder.hide_when(control, "ik>0.999", ik=ik)
        for control in filter(None, (self.goal, self.pole, self.roll, self.hock, *tweaks[self.count + 1 :])):
            builder.hide_when(control, "ik<0.001", ik=ik)
        for control in tweaks[: self.count + 1]:
            builder.hide_when(control, "ik<0.001 or details<0.5", ik=ik, details=details_of(builder))
        return fk[1:], tweaks, blended[1:]

    def description(self) -> dict[str, Any]:
        """What snapping and baking need to know."""
        hinge = self.hinges[0]
        return {
            "name": control_name(self.chain.stem, self.chain.side),
            "bones": [bone.name for bone in self.bones],
            "count": self.count,
            "start": list(hinge.start),
            "end": list(hinge.end),
            "knee": list(self.points[1]),
            "axis": list(hinge.axis),
            **{kind: getattr(self, kind) for kind in ("switch", "goal", "pole", "roll", "hock", "fk", "tweaks")},
        }
