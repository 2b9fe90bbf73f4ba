using System.Collections.Generic;
using System.Linq;
using UnityEditor;
using UnityEngine;

namespace Shardwright.Editor
{
    /// <summary>
    /// Brings a prefab's copy of a model up to date in place. Its objects live on, and with them the scripts, layers, tags
    /// and children that the user gave them, and every reference to them.
    /// </summary>
    static class ModelMerger
    {
        /// <summary>Returns the copies of the model's nodes, the outermost first.</summary>
        /// <param name="built">The fragments of the last build, which go if the model no longer has them.</param>
        public static List<Transform> Merge(GameObject model, Transform copy, ICollection<Transform> built)
        {
            List<Transform> nodes = new List<Transform> { model.transform }, copies = new List<Transform> { copy };
            for (var next = 0; next < nodes.Count; next++)
            {
                Transform node = nodes[next], own = copies[next];
                own.localPosition = node.localPosition;
                own.localRotation = node.localRotation;
                own.localScale = node.localScale;
                MergeMesh(node, own);
                var unmatched = ChildrenOf(own);
                foreach (var child in ChildrenOf(node))
                {
                    var namesake = unmatched.FirstOrDefault(each => each.name == child.name);
                    unmatched.Remove(namesake);
                    nodes.Add(child);
                    copies.Add(namesake != null ? namesake : AddChild(own, child.name));
                }
                foreach (var stale in unmatched.Where(each => built.Contains(each) || DrawsFrom(model, each))) Object.DestroyImmediate(stale.gameObject);
            }
            return copies;
        }

        /// <summary>It takes its parent's layer and, below the prefab's root, its tag.</summary>
        public static Transform AddChild(Transform parent, string name)
        {
            var child = new GameObject(name) { layer = parent.gameObject.layer };
            if (parent.parent != null) child.tag = parent.tag;
            child.transform.SetParent(parent, false);
            return child.transform;
        }

        public static T Ensure<T>(Component node) where T : Component
        {
            var component = node.GetComponent<T>();
            return component != null ? component : node.gameObject.AddComponent<T>();
        }

        static void MergeMesh(Transform node, Transform own)
        {
            var filter = node.GetComponent<MeshFilter>();
            if (filter != null)
            {
                Ensure<MeshFilter>(own).sharedMesh = filter.sharedMesh;
                Ensure<MeshRenderer>(own).sharedMaterials = node.GetComponent<MeshRenderer>().sharedMaterials;
            }
            else if (own.GetComponent<MeshFilter>() != null)
            {
                var parts = new Component[] { own.GetComponent<MeshCollider>(), own.GetComponent<MeshRenderer>(), own.GetComponent<MeshFilter>() };
                foreach (var part in parts.Where(each => each != null)) Object.DestroyImmediate(part);
            }
        }

        /// <summary>Whether it shows meshes that the model has, or has lost, and no others.</summary>
        static bool DrawsFrom(GameObject model, Transform node)
        {
            var meshes = node.GetComponentsInChildren<MeshFilter>(true).Select(filter => filter.sharedMesh).ToList();
            return meshes.Count > 0 && meshes.All(mesh => mesh == null || AssetDatabase.GetAssetPath(mesh) == AssetDatabase.GetAssetPath(model));
        }

        static List<Transform> ChildrenOf(Transform node) => Enumerable.Range(0, node.childCount).Select(node.GetChild).ToList();
    }
}
