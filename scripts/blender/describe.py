"""Run by Blender: imports each GLB named after `--`, and prints what it made of it as a line of JSON."""

import json
import sys

import bmesh
import bpy
import numpy

# The importer of Blender 3.4 uses an alias that NumPy 1.24 dropped.
if "bool" not in vars(numpy):
    numpy.bool = bool


def describe(body: bpy.types.Object) -> dict:
    solid = bmesh.new()
    materials = []
    for child in body.children:
        if child.type == "MESH":
            solid.from_mesh(child.data)
            materials += child.data.materials
    x, y, z = body.matrix_world.translation
    return {
        "name": body.name,
        "origin": [x, z, -y],
        "volume": solid.calc_volume(signed=True),
        "materials": [material.name for material in materials],
        "textured": [material.name for material in materials if has_image(material)],
    }


def has_image(material: bpy.types.Material) -> bool:
    return any(node.type == "TEX_IMAGE" and node.image.size[0] > 0 for node in material.node_tree.nodes)


for path in sys.argv[sys.argv.index("--") + 1 :]:
    bpy.ops.wm.read_factory_settings(use_empty=True)
    bpy.ops.import_scene.gltf(filepath=path)
    bpy.context.view_layer.update()
    print("RESULT", json.dumps([describe(body) for body in bpy.context.scene.objects if body.parent is None]))
