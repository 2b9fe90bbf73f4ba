using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using Shardwright.Logic;
using UnityEditor;
using UnityEngine;
using Object = UnityEngine.Object;

namespace Shardwright.Editor
{
    /// <summary>Makes NAME.prefab and NAME.colliders.asset beside a preset. Presets that share an intact model are variants of one prefab.</summary>
    public class PrefabBuilder
    {
        const string Menu = "Assets/Shardwright/Build Prefab";

        readonly string folder;
        readonly List<Mesh> hulls = new List<Mesh>();
        readonly PhysicsMaterial surface = new PhysicsMaterial("Surface");

        PrefabBuilder(string folder)
        {
            this.folder = folder;
        }

        static IEnumerable<TextAsset> SelectedPresets => Selection.GetFiltered<TextAsset>(SelectionMode.DeepAssets)
            .Where(file => AssetDatabase.GetAssetPath(file).EndsWith(".fracture.json", StringComparison.OrdinalIgnoreCase))
            .OrderBy(file => file.name, StringComparer.Ordinal);

        [MenuItem(Menu, true)]
        static bool CanBuildSelected() => SelectedPresets.Any();

        [MenuItem(Menu)]
        static void BuildSelected()
        {
            foreach (var variants in SelectedPresets.GroupBy(file => $"{FolderOf(file)}/{Conversions.ReadPreset(file).intact}")) Build(variants.ToArray());
        }

        /// <summary>Builds one prefab, or builds it again in place, from a preset or from the variants of one prop.</summary>
        public static GameObject Build(params TextAsset[] variants) => new PrefabBuilder(FolderOf(variants[0])).BuildPrefab(variants);

        static string FolderOf(TextAsset file) => Path.GetDirectoryName(AssetDatabase.GetAssetPath(file)).Replace('\\', '/');

        GameObject BuildPrefab(TextAsset[] files)
        {
            var first = Conversions.ReadPreset(files[0]);
            var name = Path.GetFileNameWithoutExtension(Path.GetFileNameWithoutExtension(first.intact));
            surface.staticFriction = surface.dynamicFriction = (float)first.friction;
            surface.bounciness = (float)first.bounce;
            var root = new GameObject(name);
            try
            {
                var breakable = root.AddComponent<Breakable>();
                breakable.intact = AddModel(first.intact, root);
                foreach (var filter in breakable.intact.GetComponentsInChildren<MeshFilter>()) AddCollider(filter.gameObject, filter.sharedMesh, false);
                breakable.variants = files.Select(file => AddVariant(file, root)).ToArray();

                // Nothing is written until all has been built.
                AssetDatabase.CreateAsset(surface, $"{folder}/{name}.colliders.asset");
                foreach (var hull in hulls) AssetDatabase.AddObjectToAsset(hull, surface);
                AssetDatabase.SaveAssets();
                return PrefabUtility.SaveAsPrefabAsset(root, $"{folder}/{name}.prefab");
            }
            finally
            {
                Object.DestroyImmediate(root);
            }
        }

        Breakable.Variant AddVariant(TextAsset file, GameObject root)
        {
            var preset = Conversions.ReadPreset(file);
            var model = AddModel(preset.model, root);
            // The outermost of each name: an importer may give a node's mesh a child of the same name.
            var nodes = model.GetComponentsInChildren<Transform>().GroupBy(node => node.name).ToDictionary(same => same.Key, same => same.First());
            Func<string, Hull[], Transform> fit = (name, colliders) =>
            {
                if (!nodes.ContainsKey(name)) throw new FormatException($"{preset.model} has no node \"{name}\", which {file.name} needs. Export both again.");
                AddHulls(nodes[name], colliders);
                return nodes[name];
            };
            foreach (var part in preset.statics) fit(part.node, part.colliders);
            var fragments = preset.fragments.Select(fragment => fit(fragment.node, fragment.colliders)).ToArray();
            model.SetActive(false);
            return new Breakable.Variant { preset = file, fractured = model, fragments = fragments };
        }

        GameObject AddModel(string file, GameObject root)
        {
            var asset = AssetDatabase.LoadAssetAtPath<GameObject>($"{folder}/{file}");
            if (asset == null) throw new FileNotFoundException($"{folder}/{file} is missing, or glTFast has not imported it. Keep it beside its preset.");
            var model = Object.Instantiate(asset, root.transform, false);
            model.name = Path.GetFileNameWithoutExtension(file);
            foreach (var renderer in model.GetComponentsInChildren<Renderer>()) renderer.sharedMaterials = renderer.sharedMaterials.Select(OwnMaterialFor).ToArray();
            return model;
        }

        /// <summary>Names stay the same from one export to the next, so a material of the project's takes the place of its namesake.</summary>
        Material OwnMaterialFor(Material imported)
        {
            if (imported == null) return null;
            var paths = new[] { $"{folder}/Materials/{imported.name}.mat", $"{folder}/{imported.name}.mat" };
            return paths.Select(path => AssetDatabase.LoadAssetAtPath<Material>(path)).FirstOrDefault(own => own != null) ?? imported;
        }

        void AddHulls(Transform node, Hull[] colliders)
        {
            var holder = new GameObject(Debris.CollidersName);
            holder.transform.SetParent(node, false);
            foreach (var points in colliders.Select(collider => collider.points))
            {
                var hull = new HullMesh(Enumerable.Range(0, points.Length / 3).Select(index => Vec.At(points, index).Mirrored()).ToList());
                if (hull.Triangles.Length == 0) continue;
                var mesh = new Mesh { name = $"{node.name} hull {hulls.Count}", vertices = hull.Vertices.Select(vertex => vertex.ToVector3()).ToArray(), triangles = hull.Triangles };
                hulls.Add(mesh);
                AddCollider(holder, mesh, true);
            }
        }

        void AddCollider(GameObject holder, Mesh mesh, bool convex)
        {
            var collider = holder.AddComponent<MeshCollider>();
            collider.convex = convex;
            collider.sharedMesh = mesh;
            collider.sharedMaterial = surface;
        }
    }
}
