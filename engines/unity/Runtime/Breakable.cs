using System;
using System.Collections.Generic;
using System.Linq;
using Shardwright.Logic;
using UnityEngine;

namespace Shardwright
{
    /// <summary>A piece that has come loose or landed, in world space.</summary>
    public struct PieceEvent
    {
        public Vector3 Point;
        public string Material;
        /// <summary>The side of a cube of its volume, in metres; its mass, in kg; and how fast it leaves or how much speed it lost, in m/s.</summary>
        public float Size, Mass, Speed;
    }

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
        /// <summary>The loss of speed, in m/s, that counts as a landing, and as a crash that strains an island's bonds.</summary>
        const float Landing = 1, Crash = 2;

        public GameObject intact;
        [Tooltip("The first hit chooses the one that was baked nearest to it.")]
        public Variant[] variants;

        /// <summary>For sound and dust: once for each island that comes loose, and each time that one lands.</summary>
        public event Action<PieceEvent> Broke, Landed;

        readonly List<Debris> debris = new List<Debris>();
        Variant variant;
        Preset preset;
        Structure structure;

        /// <summary>Whether anything has come loose.</summary>
        public bool IsBroken => structure != null && structure.Standing.Count < preset.fragments.Length;

        /// <summary>Strikes the part of the prop nearest the point. Returns how many islands came loose.</summary>
        /// <param name="point">In world space.</param>
        /// <param name="direction">The way it travels, in world space. Zero bursts outwards from the point.</param>
        /// <param name="strength">1 is the preset's ordinary hit.</param>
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
            Release(islands, struck);
            return islands.Length;
        }

        /// <summary>A whole prop always stands, so it is not solved until it has been harmed.</summary>
        void FixedUpdate()
        {
            if (!IsBroken || structure.Standing.Count == 0) return;
            var gravity = Physics.gravity.magnitude * transform.InverseTransformVector(Physics.gravity).ToVec().Mirrored().Unit;
            Release(structure.Step(Time.fixedDeltaTime, gravity), null, true);
        }

        void Land(Debris piece, Vector3 point, float speed)
        {
            // One that has broken in this step has not been destroyed yet.
            if (speed < Landing || !debris.Contains(piece)) return;
            Landed?.Invoke(EventOf(piece, point, speed));
            if (speed <= Crash || piece.Fragments.Length == 1 || preset.stress < 0) return;
            var strength = MassOf(piece.Fragments) * (speed - Crash) / preset.impulse;
            Release(structure.Crash(piece.transform.InverseTransformPoint(point).ToVec().Mirrored(), strength, piece.Fragments[0]), piece);
        }

        void Release(Island[] islands, Debris parent, bool isCollapse = false)
        {
            if (islands.Length == 0) return;
            intact.SetActive(false);
            variant.fractured.SetActive(true);
            var pieces = islands.Select(island => PieceOf(island, parent, isCollapse)).ToList();
            if (parent != null)
            {
                debris.Remove(parent);
                Destroy(parent.gameObject);
            }
            debris.RemoveAll(piece => piece == null);
            debris.AddRange(pieces);
            // Rubble that slept on what has just left must fall.
            foreach (var piece in debris) piece.Body.WakeUp();
            foreach (var piece in pieces) Broke?.Invoke(EventOf(piece, variant.fragments[piece.Fragments[0]].position, piece.Body.linearVelocity.magnitude));
        }

        PieceEvent EventOf(Debris piece, Vector3 point, float speed)
        {
            var own = preset.fragments[piece.Fragments[0]].material;
            var volume = piece.Fragments.Sum(index => preset.fragments[index].volume) * piece.Body.mass / MassOf(piece.Fragments);
            return new PieceEvent
            {
                Point = point,
                Material = string.IsNullOrEmpty(own) ? preset.material : own,
                Size = (float)Math.Pow(volume, 1.0 / 3),
                Mass = piece.Body.mass,
                Speed = speed,
            };
        }

        double MassOf(int[] fragments) => fragments.Sum(index => preset.fragments[index].mass);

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

        Debris PieceOf(Island island, Debris parent, bool isCollapse)
        {
            var frame = parent == null ? transform : parent.transform;
            var mass = MassOf(island.Fragments);
            var stays = preset.debrisLifetime == 0 || (island.Fragments.Length > 1 && mass > Remains * preset.fragments.Sum(fragment => fragment.mass));
            var nodes = island.Fragments.Select(index => variant.fragments[index]).ToArray();
            var piece = Debris.Create(frame, island.Fragments, nodes, (float)mass, stays ? float.PositiveInfinity : (float)preset.debrisLifetime);
            if (parent != null)
            {
                piece.Body.linearVelocity = parent.Body.GetPointVelocity(nodes[0].position);
                piece.Body.angularVelocity = parent.Body.angularVelocity;
            }
            var speed = (float)island.Velocity.Length;
            if (speed > 0) piece.Throw(frame.TransformVector(island.Velocity.Mirrored().ToVector3()).normalized * speed, isCollapse);
            piece.Landed = Land;
            return piece;
        }

        void OnDestroy()
        {
            foreach (var piece in debris) if (piece != null) Destroy(piece.gameObject);
        }
    }
}
