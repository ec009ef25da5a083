"""Puts controls where they give the bones a wanted pose: for snapping between IK and FK, and for baking."""

from typing import Any

from mathutils import Matrix, Vector

from .anatomy import across
from .builder import placed

# For each bone, what takes a point on it from rest to the pose.
Moves = dict[str, Matrix]


def moves_of(armature: Any) -> Moves:
    return {bone.name: bone.matrix @ bone.bone.matrix_local.inverted() for bone in armature.pose.bones}


def rest_of(rig: Any, control: str) -> Matrix:
    return rig.data.bones[control].matrix_local


def place(context: Any, rig: Any, wanted: dict[str, Matrix]) -> None:
    """A control that hangs from the mechanism can only be placed once those that work the mechanism are."""
    anchors = {
        name: next((above for above in rig.pose.bones[name].parent_recursive if above.name in wanted), None)
        for name in wanted
    }
    for _ in range(8):
        change = 0.0
        for name, matrix in wanted.items():
            control = rig.pose.bones[name]
            carried = control.bone.matrix_local
            if parent := control.parent:
                carried = parent.matrix @ parent.bone.matrix_local.inverted() @ carried
            if anchor := anchors[name]:  # The parts between go along with it.
                carried = wanted[anchor.name] @ anchor.matrix.inverted_safe() @ carried
            basis, before = carried.inverted_safe() @ matrix, control.matrix_basis
            turned = max((basis.col[axis] - before.col[axis]).length for axis in range(3))
            change = max(change, turned, (basis.translation - before.translation).length / control.bone.length / 20)
            control.matrix_basis = basis
        rig.update_tag()
        context.view_layer.update()
        if change < 5e-5:
            break


def fk_places(rig: Any, limb: dict[str, Any], moves: Moves) -> dict[str, Matrix]:
    return {name: moves[bone] @ rest_of(rig, name) for name, bone in zip(limb["fk"], limb["bones"], strict=True)}


def ik_places(rig: Any, limb: dict[str, Any], moves: Moves) -> dict[str, Matrix]:
    """The roll is taken to be zero."""
    links = [moves[bone] for bone in limb["bones"]]
    last = links[min(limb["count"], len(links) - 1)]
    wanted = {limb["goal"]: last @ rest_of(rig, limb["goal"])}

    # The pole goes where the thigh's hinge has the knee point; once the limb is well bent, where the knee is.
    rest_span, axis = Vector(limb["end"]) - Vector(limb["start"]), Vector(limb["axis"])
    start, end = links[0] @ Vector(limb["start"]), last @ Vector(limb["end"])
    line = (end - start).normalized()
    knee = Vector(limb["knee"])
    knee -= axis * axis.dot(knee - Vector(limb["start"]))
    hinged = (links[0].to_3x3() @ axis).cross(line).normalized()
    outward = across(links[0] @ knee - start, line) + 0.1 * rest_span.length * hinged
    pole = (start + end) / 2 + outward.normalized() * rest_span.length
    wanted[limb["pole"]] = placed(rest_of(rig, limb["pole"]), pole)
    if limb["hock"]:
        wanted[limb["hock"]] = links[2] @ rest_of(rig, limb["hock"])
    return wanted | {name: link @ rest_of(rig, name) for name, link in zip(limb["tweaks"], links, strict=True)}


def snap(context: Any, rig: Any, limb: dict[str, Any], to_ik: bool) -> list[str]:
    """Switches a limb and keeps its pose. Returns the controls that were changed."""
    context.view_layer.update()
    wanted = (ik_places if to_ik else fk_places)(rig, limb, moves_of(rig.parent))
    reset = [limb["roll"]] if to_ik and limb["roll"] else []
    for name in reset:
        rig.pose.bones[name].matrix_basis = Matrix()
    rig.pose.bones[limb["switch"]]["ik"] = float(to_ik)
    place(context, rig, wanted)
    return [*wanted, *reset]


def match(context: Any, rig: Any, plan: dict[str, Any], moves: Moves) -> None:
    """Poses the whole rig, its IK and its FK alike, so that either gives `moves`."""
    wanted = {name: moves[bone] @ rest_of(rig, name) for name, bone in plan["handles"].items()}
    for limb in plan["limbs"]:
        wanted |= fk_places(rig, limb, moves) | ik_places(rig, limb, moves)
    for name in plan["controls"]:
        if name not in wanted:
            rig.pose.bones[name].matrix_basis = Matrix()
    place(context, rig, wanted)
