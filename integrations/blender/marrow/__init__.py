"""Marrow for Blender: rigs the selected meshes, and gives any person or creature controls to animate with."""

import bpy

from . import interface, operators

bl_info = {
    "name": "Marrow",
    "description": "Rig people and creatures, and animate them with IK and FK controls",
    "author": "The Marrow project",
    "version": (0, 1, 0),
    "blender": (3, 4, 0),
    "location": "3D Viewport > Sidebar > Marrow",
    "category": "Rigging",
}

register, unregister = bpy.utils.register_classes_factory((*operators.CLASSES, *interface.CLASSES))
