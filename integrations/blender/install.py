"""Installs and enables the add-on for the user: blender --background --python install.py -- ZIP PROGRAM"""

import sys

import bpy

archive, program = sys.argv[-2:]
bpy.ops.preferences.addon_install(filepath=archive, overwrite=True)
bpy.ops.preferences.addon_enable(module="marrow")
bpy.context.preferences.addons["marrow"].preferences.program = program
bpy.ops.wm.save_userpref()
