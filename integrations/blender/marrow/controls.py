"""Builds the control rig. It is an armature of its own, so the one that is exported gains no bone."""

import json
from typing import Any

import bpy
from mathutils import Matrix, Vector

from .anatomy import FINGERS, Anatomy, Chain, across, control_name, roles_of, side_of
from .builder import Builder, Look, editing, frame, placed, turn_of
from .flesh import helpers_of
from .limbs import Limb, details_of, fk_name, long_bones

PLAN = "marrow_controls"  # The control rig's property that says what each control stands for.
CONSTRAINT = "Marrow controls"
NO_SHIFT = {"lock_location": (True,) * 3, "rotation_mode": "XYZ"}


def controls_of(item: Any) -> Any:
    """The control rig that belongs with a control rig, an armature or a mesh; or None."""
    if item and item.type == "MESH":
        item = item.find_armature()
    if not item or item.type != "ARMATURE":
        return None
    return item if PLAN in item and item.parent else next((each for each in item.children if PLAN in each), None)


def plan_of(rig: Any) -> dict[str, Any]:
    return dict(json.loads(rig[PLAN]))


def constraints_of(armature: Any) -> list[Any]:
    return [bone.constraints[CONSTRAINT] for bone in armature.pose.bones if CONSTRAINT in bone.constraints]


def set_following(rig: Any, following: bool) -> None:
    """Whether the bones follow the controls, or play their own action."""
    for constraint in constraints_of(rig.parent):
        constraint.enabled = following


def is_following(rig: Any) -> bool:
    return any(constraint.enabled for constraint in constraints_of(rig.parent))


class ControlRig:
    def __init__(self, builder: Builder, body: Anatomy) -> None:
        self.builder, self.body = builder, body
        self.carriers: dict[str, str] = {}  # For each bone, the control or part that it moves with.
        self.handles: dict[str, str] = {}  # For each control outside the limbs, the bone whose motion it takes.
        self.limbs: list[Limb] = []
        self.curls: dict[tuple[str, str], str] = {}
        self.chain_of = {bone.name: chain for chain in body.chains for bone in chain.bones}
        bones = body.armature.data.bones
        tops = [bone for bone in bones if body.role(bone) != "root"]
        self.pelvis = body.bones.get("pelvis", tops[0] if tops else bones[0])
        self.add_trunk()
        helpers = helpers_of(body.armature)  # They follow their drivers.
        for bone in bones:
            if bone.name not in helpers:
                self.carrier(bone)

    def add_trunk(self) -> None:
        builder, body, pelvis = self.builder, self.body, self.pelvis
        under = across(pelvis.head_local, body.up) + body.floor * body.up
        level = frame(under, body.forward, body.up)
        heads = [level.inverted() @ bone.head_local for bone in body.armature.data.bones]
        middle = (min(head.y for head in heads) + max(head.y for head in heads)) / 2
        builder.control(
            "root", level, None, Look("floor", (0.35 if body.is_person else 0.5) * body.size, (0, middle, 0))
        )
        builder.slider("root", "details", 0.0, "1 also shows the twist, palm and tweak controls")
        if (root := body.bones.get("root")) and root != pelvis:
            self.carriers[root.name], self.handles["root"] = "root", root.name
        waist = body.tip(pelvis)
        girth = max(body.thickness(pelvis.head_local, waist), 0.04 * body.size)
        look = Look("box", (1.9 * girth, 1.9 * girth, 0.25 * girth) if body.is_person else 1.3 * girth)
        builder.control("torso", placed(level, pelvis.head_local), "root", look)
        # The hips swing about the waist, and leave the spine where it is.
        below = pelvis.head_local - waist
        look = Look("ring", 1.6 * girth, (0, below.length + 0.4 * girth, 0))
        self.carriers[pelvis.name] = builder.control("hips", frame(waist, below, body.forward), "torso", look)
        self.handles["torso"] = self.handles["hips"] = pelvis.name

    def parent_of(self, bone: Any) -> str:
        if bone.parent == self.pelvis and (bone.head_local - self.body.tip(self.pelvis)).length < 1e-5 * self.body.size:
            return "torso"
        return self.carrier(bone.parent) if bone.parent else "root"

    def carrier(self, bone: Any) -> str:
        if bone.name not in self.carriers:
            role, chain = self.body.role(bone), self.chain_of.get(bone.name)
            if chain and chain.is_limb and self.add_limb(chain, bone):
                return self.carriers[bone.name]
            if leader := self.leader_of(bone):
                self.carriers[bone.name] = self.carrier(leader)
            elif bone.parent and not bone.children and "_end" in (role or bone.name):
                self.carriers[bone.name] = self.carrier(bone.parent)
            else:
                self.add_fk(bone, chain)
        return self.carriers[bone.name]

    def leader_of(self, bone: Any) -> Any:
        """Unreal's IK bones stay on their hands and feet."""
        name = "ik_hand_r" if bone.name == "ik_hand_gun" else bone.name
        return self.body.bones.get(name[3:]) if name.startswith("ik_") else None

    def add_limb(self, chain: Chain, wanted: Any) -> bool:
        first, count = long_bones(self.body, chain)
        bones = chain.bones[first:]
        points = [bone.head_local for bone in bones] + [self.body.tip(bones[-1])]
        spans = [points[index + 1] - points[index] for index in range(count)] + [points[2] - points[0]]
        if wanted not in bones or min(span.length for span in spans) < 1e-3 * self.body.size:
            return False
        limb = Limb(self.builder, self.body, chain, bones, count, self.parent_of(bones[0]))
        self.limbs.append(limb)
        self.carriers.update({bone.name: carrier for bone, carrier in zip(bones, limb.carriers, strict=True)})
        return True

    def curl_axis(self, chain: Chain) -> Vector:
        """What a chain's first bone bends about: a finger towards the palm, and the rest forward or up."""
        body = self.body
        along = (body.tip(chain.bones[0]) - chain.bones[0].head_local).normalized()
        hand, knuckles = body.bones.get("hand" + chain.side), [f"{finger}_01{chain.side}" for finger in FINGERS]
        heads = [body.bones[role].head_local for role in knuckles if role in body.bones]
        if chain.stem not in FINGERS or not hand or len(heads) < 2:
            return along.cross(body.up if abs(along.dot(body.up)) < 0.8 else body.forward) if chain.side else body.left
        sign = 1 if chain.side == "_l" else -1
        reach = (body.tip(hand) - hand.head_local).normalized()
        thumbward = across(heads[1 if len(heads) > 2 else 0] - heads[-1], reach).normalized()
        palm = sign * reach.cross(thumbward)
        return along.cross(palm - thumbward if chain.stem == "thumb" else palm)

    def rest_of(self, bone: Any, chain: Chain | None) -> Matrix:
        along = self.body.tip(bone) - bone.head_local
        if not chain:
            return frame(bone.head_local, along, bone.matrix_local.col[2].xyz)
        axis = self.curl_axis(chain)
        before: Any = None
        for link in chain.bones[: chain.bones.index(bone) + 1]:  # The axis is carried along without twisting.
            span = self.body.tip(link) - link.head_local
            axis, before = before.rotation_difference(span) @ axis if before else axis, span
        return frame(bone.head_local, along, axis.cross(along))

    def curl_of(self, chain: Chain) -> str:
        """The control whose turn is added to every link of a chain."""
        key = (chain.stem, chain.side)
        if key not in self.curls:
            first = chain.bones[0]
            size = 2.2 * self.body.thickness(first.head_local, self.body.tip(first))
            if chain.stem in FINGERS:
                size = min(size, 1.2 * (self.body.tip(first) - first.head_local).length)
            name, rest = control_name(f"{chain.stem}_curl", chain.side), self.rest_of(first, chain)
            self.curls[key] = self.builder.control(name, rest, self.parent_of(first), Look("lever", size), **NO_SHIFT)
        return self.curls[key]

    def fist_of(self, chain: Chain) -> str | None:
        hand, key = self.body.bones.get("hand" + chain.side), ("fist", chain.side)
        if chain.stem not in FINGERS[1:] or not hand:
            return None
        if key not in self.curls:
            reach = self.body.tip(hand) - hand.head_local
            rest = frame(hand.head_local + reach / 2, reach, self.curl_axis(chain).cross(reach))
            look = Look("lever", reach.length)
            self.curls[key] = self.builder.control(control_name(*key), rest, self.carrier(hand), look, **NO_SHIFT)
        return self.curls[key]

    def add_fk(self, bone: Any, chain: Chain | None) -> None:
        builder, body, role = self.builder, self.body, self.body.role(bone)
        name, rest, parent = fk_name(body, bone), self.rest_of(bone, chain), self.parent_of(bone)
        length = (body.tip(bone) - bone.head_local).length
        radius = body.thickness(bone.head_local, body.tip(bone))
        look = Look("ring", 1.3 * radius, (0, length / 2, 0))
        if chain and len(chain.bones) > 1:
            parent = builder.part(f"curl_{name}", rest, parent)
            for curl in filter(None, (self.curl_of(chain), self.fist_of(chain))):
                builder.copy_local(parent, "COPY_ROTATION", curl, mix_mode="AFTER")
        if role.startswith(FINGERS):
            look.size = min(1.3 * radius, 0.6 * length)
        elif "twist" in role and bone.parent:
            rest = frame(bone.head_local, body.tip(bone.parent) - bone.parent.head_local, body.forward)
            parent, look = self.add_twist(bone, name, rest, parent), Look("ring", 0.7 * radius)
        elif role == "head":
            parent = self.add_look(bone, parent, "look", 0.3 * body.size + length)
        elif role.startswith("eye_"):
            parent = self.add_look(bone, parent, control_name("look", side_of(role)), 0.2 * body.size)
        self.carriers[bone.name] = builder.control(name, rest, parent, look)
        self.handles[self.carriers[bone.name]] = bone.name
        if "twist" in role or "metacarpal" in role:
            builder.hide_when(self.carriers[bone.name], "details<0.5", details=details_of(builder))

    def add_look(self, bone: Any, parent: str, name: str, distance: float) -> str:
        """The target rides on the neck, so it changes nothing until it is moved or pinned."""
        builder, body = self.builder, self.body
        rest = frame(bone.head_local, body.forward, body.up)
        ahead = placed(rest, bone.head_local + distance * body.forward)
        space = builder.part(f"space_{name}", ahead, parent)
        look = builder.control(name, ahead, space, Look("ball", 0.08 * distance))
        pinned = builder.slider(look, "pinned", 0.0, "1 keeps the target still while the body moves")
        builder.constrain(space, "COPY_TRANSFORMS", builder.part(f"pin_{name}", ahead, "root"), pinned)
        aim = builder.part(f"aim_{name}", rest, parent)
        builder.constrain(aim, "DAMPED_TRACK", look, track_axis="TRACK_Y")
        return aim

    def add_twist(self, bone: Any, name: str, rest: Matrix, parent: str) -> str:
        """On an upper arm or thigh it holds back the bone's own roll. On any other it follows the next joint's."""
        builder, body, owner = self.builder, self.body, bone.parent
        span = body.tip(owner) - owner.head_local
        along = min(max((bone.head_local - owner.head_local).dot(span) / max(span.length_squared, 1e-12), 0), 1)
        holds_back = body.role(owner).startswith(("upperarm", "thigh"))
        chain = self.chain_of.get(owner.name)
        onward = chain.bones[chain.bones.index(owner) + 1 :] if chain else []
        if not holds_back and not onward:
            return parent
        roller, base = (owner, self.parent_of(owner)) if holds_back else (onward[0], parent)
        gauge = builder.part(f"gauge_{name}", rest, base)
        builder.constrain(gauge, "COPY_ROTATION", builder.part(f"roller_{name}", rest, self.carrier(roller)))
        twist = builder.part(f"twist_{name}", rest, parent)
        roll = turn_of(builder.rig, gauge, "Y", "SWING_TWIST_Y")
        builder.turn(twist, 1, f"roll*{along - 1 if holds_back else along:.6f}", roll=roll)
        # It swells by half of what linear blending loses between one twist bone and the next.
        steps = 1 + sum("twist" in body.role(child) for child in owner.children)
        for axis in (0, 2):
            builder.scale(twist, axis, f"1/sqrt(cos(roll/{2 * steps}))", roll=roll)
        return twist


def add_controls(context: Any, armature: Any) -> Any:
    """The new control rig, at rest. The bones do not follow it yet."""
    roles = roles_of(armature)
    if any(bone.use_connect for bone in armature.data.bones):
        with editing(context, armature) as bones:
            for bone in bones:
                bone.use_connect = False  # Or else it could not follow a control that is moved.
    body = Anatomy(armature, roles)  # Only now, since Edit mode replaces every bone.
    rig = bpy.data.objects.new(f"{armature.name}_controls", bpy.data.armatures.new(f"{armature.name}_controls"))
    armature.users_collection[0].objects.link(rig)
    rig.parent = armature
    rig.show_in_front = True
    rig.lock_location = rig.lock_rotation = rig.lock_scale = (True,) * 3
    builder = Builder(rig, 0.05 * body.size)
    made = ControlRig(builder, body)
    models = {
        name: builder.part(f"bone_{name}", armature.data.bones[name].matrix_local.copy(), carrier)
        for name, carrier in made.carriers.items()
    }
    builder.finish(context)
    for name, model in models.items():
        constraint = armature.pose.bones[name].constraints.new("COPY_TRANSFORMS")
        constraint.name, constraint.target, constraint.subtarget = CONSTRAINT, rig, model
        constraint.owner_space = constraint.target_space = "POSE"
    limbs = [limb.description() for limb in made.limbs]
    rig[PLAN] = json.dumps({"version": 1, "controls": list(builder.looks), "handles": made.handles, "limbs": limbs})
    set_following(rig, False)
    return rig


def remove_controls(context: Any, rig: Any) -> None:
    """Its actions stay in the file."""
    armature, data = rig.parent, rig.data
    if context.mode != "OBJECT":
        bpy.ops.object.mode_set(mode="OBJECT")
    for bone in armature.pose.bones:
        if constraint := bone.constraints.get(CONSTRAINT):
            bone.constraints.remove(constraint)
    if rig.animation_data and rig.animation_data.action:
        rig.animation_data.action.use_fake_user = True
    bpy.data.objects.remove(rig)
    bpy.data.armatures.remove(data)
    armature.hide_set(False)
    armature.select_set(True)
    context.view_layer.objects.active = armature
