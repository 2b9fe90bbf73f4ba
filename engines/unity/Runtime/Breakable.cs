using System;
using System.Collections.Generic;
using System.Linq;
using Shardwright.Logic;
using UnityEngine;

namespace Shardwright
{
    /// <summary>A prop that is one static model until it is hit. Assets > Shardwright > Build Prefab sets it up.</summary>
    public class Breakable : MonoBehaviour
    {
        [Serializable]
        public class Variant
        {
            public TextAsset preset;
            public GameObject fractured;
            [Tooltip("In the preset's order.")]
            public Transform[] fragments;
        }

        /// <summary>An island with more than this share of the prop's mass is what remains of the prop, and is never removed.</summary>
        const double Remains = 0.25;

        public GameObject intact;
        [Tooltip("The first hit chooses the one that was baked nearest to it.")]
        public Variant[] variants;

        readonly List<Debris> debris = new List<Debris>();
        Variant variant;
        Preset preset;
        Structure structure;

        /// <summary>Whether anything has come loose.</summary>
        public bool IsBroken => structure != null && structure.Standing.Count < preset.fragments.Length;

        /// <summary>Strikes the part of the prop nearest the point. Returns how many islands came loose.</summary>
        /// <param name="point">In world space.</param>
        /// <param name="direction">The way the blow travels, in world space. Zero bursts outwards from the point.</param>
        /// <param name="strength">1 is the preset's ordinary blow.</param>
        public int Hit(Vector3 point, Vector3 direction, float strength = 1)
        {
            if (structure == null) ChooseVariant(point);
            var struck = NearestDebris(point);
            var frame = struck == null ? transform : struck.transform;
            var islands = structure.Hit(
                frame.InverseTransformPoint(point).ToVec().Mirrored(),
                frame.InverseTransformVector(direction).ToVec().Mirrored(),
                strength,
                struck == null ? (int?)null : struck.Fragments[0]);
            if (islands.Length == 0) return 0;

            intact.SetActive(false);
            variant.fractured.SetActive(true);
            foreach (var island in islands) Release(island, frame, struck);
            if (struck != null)
            {
                debris.Remove(struck);
                Destroy(struck.gameObject);
            }
            // Rubble that slept on what has just left must fall.
            foreach (var piece in debris) piece.Body.WakeUp();
            return islands.Length;
        }

        void ChooseVariant(Vector3 point)
        {
            var presets = variants.Select(each => Conversions.ReadPreset(each.preset)).ToList();
            var index = Variants.Nearest(presets, transform.InverseTransformPoint(point).ToVec().Mirrored(), UnityEngine.Random.value);
            variant = variants[index];
            preset = presets[index];
            structure = new Structure(preset);
        }

        /// <summary>Null if what still stands is nearer.</summary>
        Debris NearestDebris(Vector3 point)
        {
            debris.RemoveAll(piece => piece == null);
            if (debris.Count == 0) return null;
            Debris nearest = null;
            var least = GapTo(structure.Standing, point);
            foreach (var piece in debris)
            {
                var gap = GapTo(piece.Fragments, point);
                if (gap >= least) continue;
                least = gap;
                nearest = piece;
            }
            return nearest;
        }

        float GapTo(IEnumerable<int> fragments, Vector3 point) => fragments
            .SelectMany(index => variant.fragments[index].GetComponentsInChildren<Collider>())
            .Select(hull => (hull.ClosestPoint(point) - point).magnitude)
            .DefaultIfEmpty(float.PositiveInfinity)
            .Min();

        void Release(Island island, Transform frame, Debris parent)
        {
            var mass = island.Fragments.Sum(index => preset.fragments[index].mass);
            var stays = preset.debrisLifetime == 0 || (island.Fragments.Length > 1 && mass > Remains * preset.fragments.Sum(fragment => fragment.mass));
            var nodes = island.Fragments.Select(index => variant.fragments[index]).ToArray();
            var piece = Debris.Create(frame, island.Fragments, nodes, (float)mass, stays ? float.PositiveInfinity : (float)preset.debrisLifetime);
            if (parent != null)
            {
                piece.Body.linearVelocity = parent.Body.GetPointVelocity(nodes[0].position);
                piece.Body.angularVelocity = parent.Body.angularVelocity;
            }
            var speed = (float)island.Velocity.Length;
            if (speed > 0) piece.Throw(frame.TransformVector(island.Velocity.Mirrored().ToVector3()).normalized * speed);
            debris.Add(piece);
        }

        void OnDestroy()
        {
            foreach (var piece in debris) if (piece != null) Destroy(piece.gameObject);
        }
    }
}
