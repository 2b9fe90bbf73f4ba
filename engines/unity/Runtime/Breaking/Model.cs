using System.Collections.Generic;
using System.Linq;
using UnityEngine;

namespace Shardwright
{
    struct Nearness
    {
        public float Gap;
        public Vector3 Place;
        public int Fragment;
    }

    /// <summary>The objects of one variant. Its hulls are there at once, and its meshes take over from the intact model when it breaks.</summary>
    class Model
    {
        readonly GameObject intact, fractured;
        readonly Transform[] nodes, homes, hullHolders;
        readonly int[] layers;
        readonly Collider[][] hulls;
        readonly Renderer[] renderers;
        readonly Dictionary<Collider, int> owners = new Dictionary<Collider, int>();
        bool isShown;

        public Model(GameObject intact, Breakable.Variant variant, bool hasBody)
        {
            this.intact = intact;
            fractured = variant.fractured;
            nodes = variant.fragments;
            if (nodes.Any(node => node == null)) throw new MissingReferenceException($"A fragment of {fractured.name} was destroyed. Take debris away with Debris.Vanish.");
            homes = nodes.Select(node => node.parent).ToArray();
            hullHolders = nodes.Select(node => node.Find(Debris.CollidersName)).ToArray();
            layers = hullHolders.Select(holder => holder.gameObject.layer).ToArray();
            hulls = hullHolders.Select(holder => holder.GetComponentsInChildren<Collider>(true)).ToArray();
            for (var index = 0; index < nodes.Length; index++) foreach (var hull in hulls[index]) owners[hull] = index;
            renderers = fractured.GetComponentsInChildren<Renderer>(true).Where(renderer => renderer.enabled).ToArray();
            // A Rigidbody takes no concave collider. Without one they stay, as a ray can slip between hulls.
            if (hasBody) foreach (var collider in intact.GetComponentsInChildren<MeshCollider>(true)) collider.enabled = false;
            foreach (var renderer in renderers) renderer.enabled = false;
            fractured.SetActive(true);
        }

        public void ShowBroken()
        {
            if (isShown) return;
            isShown = true;
            intact.SetActive(false);
            foreach (var renderer in renderers) if (renderer != null) renderer.enabled = true;
        }

        /// <summary>The fragment that a collider belongs to, or -1.</summary>
        public int OwnerOf(Collider collider) => owners.ContainsKey(collider) ? owners[collider] : -1;

        public Nearness Nearest(IEnumerable<int> fragments, Vector3 point)
        {
            var best = new Nearness { Gap = float.PositiveInfinity, Place = point };
            foreach (var fragment in fragments)
            {
                foreach (var hull in hulls[fragment])
                {
                    var place = hull.ClosestPoint(point);
                    if ((place - point).magnitude < best.Gap) best = new Nearness { Gap = (place - point).magnitude, Place = place, Fragment = fragment };
                }
            }
            return best;
        }

        /// <summary>A node's local pose is its place in the preset, at home and under a holder alike. With no holder it goes home.</summary>
        public void Carry(int fragment, Transform holder, int layer)
        {
            nodes[fragment].SetParent(holder != null ? holder : homes[fragment], false);
            nodes[fragment].gameObject.SetActive(true);
            hullHolders[fragment].gameObject.layer = layer < 0 ? layers[fragment] : layer;
        }

        public void Scale(int[] fragments, float size, float hullSize)
        {
            foreach (var fragment in fragments)
            {
                nodes[fragment].localScale = Vector3.one * size;
                hullHolders[fragment].localScale = Vector3.one * hullSize;
            }
        }

        /// <summary>Keeps fragments that have gone, unseen, for when the prop is mended.</summary>
        public void Stow(IEnumerable<int> fragments)
        {
            foreach (var fragment in fragments.Where(index => nodes[index] != null))
            {
                Carry(fragment, null, -1);
                Scale(new[] { fragment }, 1, 1);
                nodes[fragment].gameObject.SetActive(false);
            }
        }

        /// <summary>Puts all back as the prefab has it.</summary>
        public void Dispose()
        {
            fractured.SetActive(false);
            Stow(Enumerable.Range(0, nodes.Length));
            foreach (var node in nodes) if (node != null) node.gameObject.SetActive(true);
            ShowBroken();
            intact.SetActive(true);
        }
    }
}
