"""Run by Blender: imports each baked GLB named after `--`, and prints its box at some moments as a line of JSON."""

import json
import sys

import bpy
import numpy

# The importer of Blender 3.4 uses an alias that NumPy 1.24 dropped.
if "bool" not in vars(numpy):
    numpy.bool = bool


def box_at(seconds: float) -> list[float]:
    """The lowest and the highest corner of all that is drawn, in glTF's axes."""
    scene = bpy.context.scene
    frame, share = divmod(seconds * scene.render.fps, 1)
    scene.frame_set(int(frame), subframe=share)
    graph = bpy.context.evaluated_depsgraph_get()
    drawn = [each.evaluated_get(graph) for each in scene.objects if each.type == "MESH" and each.data.materials]
    points = numpy.array([each.matrix_world @ vertex.co for each in drawn for vertex in each.data.vertices])
    points = points[:, [0, 2, 1]] * [1, 1, -1]
    return [*points.min(axis=0), *points.max(axis=0)]


moments, *paths = sys.argv[sys.argv.index("--") + 1 :]
for path in paths:
    bpy.ops.wm.read_factory_settings(use_empty=True)
    bpy.ops.import_scene.gltf(filepath=path)
    print("RESULT", json.dumps([box_at(seconds) for seconds in json.loads(moments)]))
