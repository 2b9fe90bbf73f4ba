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
        /// <summary>The fragments of the last build.</summary>
        readonly HashSet<Transform> built = new HashSet<Transform>();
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

        /// <summary>Builds one prefab, from a preset or from the variants of one prop. One that exists keeps what the user has added to it.</summary>
        public static GameObject Build(params TextAsset[] variants) => new PrefabBuilder(FolderOf(variants[0])).BuildPrefab(variants);

        static string FolderOf(TextAsset file) => Path.GetDirectoryName(AssetDatabase.GetAssetPath(file)).Replace('\\', '/');

        GameObject BuildPrefab(TextAsset[] files)
        {
            var first = Conversions.ReadPreset(files[0]);
            var name = Path.GetFileNameWithoutExtension(Path.GetFileNameWithoutExtension(first.intact));
            surface.staticFriction = surface.dynamicFriction = (float)first.friction;
            surface.bounciness = (float)first.bounce;
            var path = $"{folder}/{name}.prefab";
            var isRebuilt = AssetDatabase.LoadAssetAtPath<GameObject>(path) != null;
            var root = isRebuilt ? PrefabUtility.LoadPrefabContents(path) : new GameObject(name);
            try
            {
                Fill(ModelMerger.Ensure<Breakable>(root.transform), first.intact, files);

                // Nothing is written until all has been built.
                AssetDatabase.CreateAsset(surface, $"{folder}/{name}.colliders.asset");
                foreach (var hull in hulls) AssetDatabase.AddObjectToAsset(hull, surface);
                AssetDatabase.SaveAssets();
                return PrefabUtility.SaveAsPrefabAsset(root, path);
            }
            finally
            {
                if (isRebuilt) PrefabUtility.UnloadPrefabContents(root);
                else Object.DestroyImmediate(root);
            }
        }

        void Fill(Breakable breakable, string intact, TextAsset[] files)
        {
            var before = breakable.variants ?? new Breakable.Variant[0];
            built.UnionWith(before.SelectMany(variant => variant.fragments));
            var nodes = MergeModel(intact, breakable.intact, breakable.transform);
            breakable.intact = nodes[0].gameObject;
            foreach (var node in nodes.Where(each => each.GetComponent<MeshFilter>() != null))
            {
                Fit(ModelMerger.Ensure<MeshCollider>(node), node.GetComponent<MeshFilter>().sharedMesh, false);
            }
            breakable.variants = files.Select(file => VariantOf(file, before.FirstOrDefault(old => old.preset == file)?.fractured, breakable.transform)).ToArray();
            foreach (var stale in before.Select(old => old.fractured).Except(breakable.variants.Select(variant => variant.fractured)))
            {
                if (stale != null) Object.DestroyImmediate(stale);
            }
        }

        Breakable.Variant VariantOf(TextAsset file, GameObject copy, Transform root)
        {
            var preset = Conversions.ReadPreset(file);
            var nodes = MergeModel(preset.model, copy, root);
            // The outermost of each name: an importer may give a node's mesh a child of the same name.
            var named = nodes.ToLookup(node => node.name);
            Func<string, Hull[], Transform> fit = (name, colliders) =>
            {
                if (!named.Contains(name)) throw new FormatException($"{preset.model} has no node \"{name}\", which {file.name} needs. Export both again.");
                FitHulls(named[name].First(), colliders);
                return named[name].First();
            };
            foreach (var part in preset.statics) fit(part.node, part.colliders);
            var fragments = preset.fragments.Select(fragment => fit(fragment.node, fragment.colliders)).ToArray();
            nodes[0].gameObject.SetActive(false);
            return new Breakable.Variant { preset = file, fractured = nodes[0].gameObject, fragments = fragments };
        }

        /// <summary>Returns the prefab's nodes for a model, the outermost first. There may be a copy from the last build.</summary>
        List<Transform> MergeModel(string file, GameObject copy, Transform root)
        {
            var asset = AssetDatabase.LoadAssetAtPath<GameObject>($"{folder}/{file}");
            if (asset == null) throw new FileNotFoundException($"{folder}/{file} is missing, or glTFast has not imported it. Keep it beside its preset.");
            var name = Path.GetFileNameWithoutExtension(file);
            var nodes = ModelMerger.Merge(asset, copy != null ? copy.transform : ModelMerger.AddChild(root, name), built);
            foreach (var renderer in nodes.Select(node => node.GetComponent<MeshRenderer>()).Where(each => each != null))
            {
                renderer.sharedMaterials = renderer.sharedMaterials.Select(OwnMaterialFor).ToArray();
            }
            return nodes;
        }

        /// <summary>Names stay the same from one export to the next, so a material of the project's takes the place of its namesake.</summary>
        Material OwnMaterialFor(Material imported)
        {
            if (imported == null) return null;
            var paths = new[] { $"{folder}/Materials/{imported.name}.mat", $"{folder}/{imported.name}.mat" };
            return paths.Select(path => AssetDatabase.LoadAssetAtPath<Material>(path)).FirstOrDefault(own => own != null) ?? imported;
        }

        void FitHulls(Transform node, Hull[] colliders)
        {
            var holder = node.Find(Debris.CollidersName);
            if (holder == null) holder = ModelMerger.AddChild(node, Debris.CollidersName);
            foreach (var old in holder.GetComponents<MeshCollider>()) Object.DestroyImmediate(old);
            foreach (var points in colliders.Select(collider => collider.points))
            {
                var hull = new HullMesh(Enumerable.Range(0, points.Length / 3).Select(index => Vec.At(points, index).Mirrored()).ToList());
                if (hull.Triangles.Length == 0) continue;
                var mesh = new Mesh { name = $"{node.name} hull {hulls.Count}", vertices = hull.Vertices.Select(vertex => vertex.ToVector3()).ToArray(), triangles = hull.Triangles };
                hulls.Add(mesh);
                Fit(holder.gameObject.AddComponent<MeshCollider>(), mesh, true);
            }
        }

        void Fit(MeshCollider collider, Mesh mesh, bool convex)
        {
            collider.convex = convex;
            collider.sharedMesh = mesh;
            collider.sharedMaterial = surface;
        }
    }
}
