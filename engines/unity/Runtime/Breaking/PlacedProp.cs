using System;
using System.Collections.Generic;
using System.Linq;
using Shardwright.Logic;
using UnityEngine;

namespace Shardwright
{
    struct Told
    {
        public bool IsLanding;
        public PieceEvent Event;
    }

    /// <summary>Keeps a structure and its bodies in step: each island that comes loose becomes a piece of rubble.</summary>
    class PlacedProp
    {
        /// <summary>An island with more than this share of the prop's mass is what remains of the prop, and never fades.</summary>
        const double Remains = 0.25;
        /// <summary>Radians a second of tumbling, for each m/s of a throw.</summary>
        const float Tumble = 2.5f;
        static readonly int[] None = { };
        static readonly Told[] Nothing = { };

        public readonly Breakable Owner;
        public readonly Model Model;
        public readonly Preset Preset;
        public readonly Structure Structure;
        public readonly Rubble Rubble;
        public readonly Collisions Collisions;
        /// <summary>How many times the scale multiplies volumes.</summary>
        public readonly float Growth;
        /// <summary>From the first centre of mass to the last, and the radius about Middle of a ball around the prop, in metres.</summary>
        public readonly float Size, Radius;
        /// <summary>In the preset's own space.</summary>
        public readonly Vec Middle;

        readonly int[] all;
        readonly List<Told> events = new List<Told>();
        /// <summary>Null unless the prop is dynamic.</summary>
        readonly Rigidbody body;

        public PlacedProp(Breakable owner, Model model, Preset preset, Structure structure)
        {
            Owner = owner;
            Model = model;
            Preset = preset;
            Structure = structure;
            Rubble = new Rubble(this);
            Collisions = new Collisions(this);
            all = Enumerable.Range(0, preset.fragments.Length).ToArray();
            var frame = owner.transform;
            var scale = frame.lossyScale;
            Growth = Math.Abs(scale.x * scale.y * scale.z);
            var centres = preset.fragments.Select(fragment => Vec.At(fragment.centerOfMass)).ToList();
            Vec low = centres.Aggregate(Vec.Min), high = centres.Aggregate(Vec.Max);
            var reach = preset.fragments.SelectMany(fragment => fragment.colliders).SelectMany(hull => hull.points).DefaultIfEmpty().Max(value => Math.Abs(value));
            Middle = 0.5 * (low + high);
            Size = Vector3.Scale((high - low).ToVector3(), scale).magnitude;
            Radius = Size / 2 + (float)reach * scale.magnitude;
            if (owner.isDynamic)
            {
                var whole = Rubble.Add(all, frame.position, frame.rotation, float.PositiveInfinity, 0, true);
                whole.Before = whole.Motion;
                body = whole.Body;
            }
            Physics.SyncTransforms();
        }

        public bool IsBroken => Structure.Standing.Count < all.Length;
        public bool IsDynamic => body != null;

        /// <summary>The fragments that are held in place.</summary>
        public IReadOnlyList<int> Fixed => IsDynamic ? None : Structure.Standing;

        /// <summary>Of a piece or, with none, of what is fixed.</summary>
        public Transform FrameOf(Debris piece) => piece != null ? piece.transform : Owner.transform;
        public Motion MotionOf(Debris piece) => piece != null ? piece.Motion : new Motion();
        public Vector3 PlaceOf(int fragment, Debris piece) => FrameOf(piece).FromPreset(Vec.At(Preset.fragments[fragment].centerOfMass));

        /// <summary>A whole prop always stands, so it is not solved until it has been harmed.</summary>
        public void BearWeight(float seconds)
        {
            if (!IsBroken || Fixed.Count == 0) return;
            var gravity = Physics.gravity.magnitude * Owner.transform.WayToPreset(Physics.gravity).Unit;
            Release(Structure.Step(seconds, gravity), new Motion(), null, isCollapse: true);
        }

        public int Remove(int[] fragments)
        {
            var held = new HashSet<int>(Fixed);
            // An island whose piece has faded stays gone.
            var islands = Structure.Remove(fragments).Where(island => Rubble.PieceOf(island.Fragments[0]) != null || held.Contains(island.Fragments[0])).ToList();
            var families = fragments.Select(Rubble.PieceOf).Distinct()
                .Select(parent => new { parent, own = islands.Where(island => Rubble.PieceOf(island.Fragments[0]) == parent).ToArray() })
                .ToList();
            Model.Stow(fragments);
            foreach (var family in families)
            {
                if (family.parent != null && family.own.Length == 0) Rubble.Remove(family.parent);
                else Release(family.own, MotionOf(family.parent), family.parent);
            }
            Rubble.Wake();
            return islands.Count;
        }

        /// <summary>Makes a piece of each island, in place of their parent. A nudge adds to the velocity of one, by its centre of mass.</summary>
        public void Release(Island[] islands, Motion from, Debris parent, Func<Vector3, Vector3> nudge = null, bool isCollapse = false)
        {
            if (islands.Length == 0) return;
            var frame = FrameOf(parent);
            var heir = parent != null && parent == Rubble.Main ? HeaviestOf(islands.Select(island => island.Fragments)) : null;
            var longest = parent != null ? parent.Life : float.PositiveInfinity;
            if (parent != null) Rubble.Remove(parent);
            var whole = MassOf(all);
            foreach (var island in islands)
            {
                var fragments = island.Fragments;
                var speed = (float)island.Velocity.Length;
                var isRemains = fragments.Length > 1 && MassOf(fragments) > Remains * whole;
                var stays = Preset.debrisLifetime == 0 || isRemains || (fragments == heir && Preset.statics.Length > 0);
                // Staggered, so that a heap does not vanish in one blink.
                var life = stays ? float.PositiveInfinity : (float)Preset.debrisLifetime + Debris.FadeSeconds * (2 + Scatter(fragments[0]));
                // The chunks of a collapse rest on each other, and need their whole hulls.
                var isThrown = speed > 0 && !(isCollapse && fragments.Length > 1);
                var piece = Rubble.Add(fragments, frame.position, frame.rotation, Math.Min(life, longest), isThrown ? Debris.CrushedSeconds : 0, fragments == heir);

                var pivot = piece.Motion.Pivot;
                var thrown = frame.TransformVector(island.Velocity.Unit.Mirrored().ToVector3()).normalized * speed;
                var tumble = new Vector3(Scatter(3 * fragments[0]), Scatter(3 * fragments[0] + 1), Scatter(3 * fragments[0] + 2));
                piece.Move(new Motion
                {
                    Pivot = pivot,
                    Velocity = from.At(pivot) + thrown + (nudge?.Invoke(pivot) ?? Vector3.zero),
                    Spin = from.Spin + tumble * (Tumble * speed / (float)Math.Sqrt(fragments.Length)),
                });
                Tell(false, piece, CrackOf(piece), piece.Before.Velocity.magnitude);
            }
            Rubble.Wake();
            Physics.SyncTransforms();
        }

        public void Tell(bool isLanding, Debris piece, Vector3 point, float speed)
        {
            var own = Preset.fragments[piece.Fragments[0]].material;
            var material = string.IsNullOrEmpty(own) ? Preset.material : own;
            var told = new PieceEvent { Point = point, Material = material, Size = piece.Size, Mass = piece.Body.mass, Speed = speed, Fragments = piece.Fragments.ToArray() };
            events.Add(new Told { IsLanding = isLanding, Event = told });
        }

        /// <summary>Brings what is drawn up to date, and hands over the events that listeners have not yet had.</summary>
        public Told[] Finish()
        {
            if (IsBroken) Model.ShowBroken();
            if (IsDynamic) Rubble.ParkIfEmpty(body);
            var told = events.Count > 0 ? events.ToArray() : Nothing;
            events.Clear();
            return told;
        }

        /// <summary>Puts the saved pieces into a prop that was just made around a restored structure.</summary>
        public void Restore(Island[] loose, SavedPiece[] pieces)
        {
            var groups = loose.Select(island => island.Fragments).ToList();
            if (IsDynamic && Structure.Standing.Count > 0) groups.Add(Structure.Standing.ToArray());
            var saved = pieces.ToLookup(piece => piece.fragment);
            var present = groups.Where(fragments => saved.Contains(fragments[0])).ToList();
            var heir = IsDynamic ? HeaviestOf(present) : null;
            Rubble.Destroy();
            Model.Stow(all.Except(Fixed));
            foreach (var fragments in present)
            {
                var state = saved[fragments[0]].First();
                var piece = Rubble.Add(fragments, state.position, state.rotation, state.life < 0 ? float.PositiveInfinity : state.life, state.crushed, fragments == heir);
                piece.Move(new Motion { Pivot = piece.Motion.Pivot, Velocity = state.velocity, Spin = state.spin });
            }
            Physics.SyncTransforms();
        }

        public void Dispose()
        {
            Rubble.Destroy();
            Model.Dispose();
        }

        /// <summary>The middle of a piece's broken faces, or of one fragment itself.</summary>
        Vector3 CrackOf(Debris piece)
        {
            if (piece.Fragments.Length == 1) return piece.Motion.Pivot;
            var inside = new HashSet<int>(piece.Fragments);
            var cracks = Preset.bonds.Where(bond => bond.center?.Length == 3 && inside.Contains(bond.a) != inside.Contains(bond.b)).ToList();
            var area = cracks.Sum(bond => bond.area);
            return area > 0 ? piece.transform.FromPreset(cracks.Aggregate(new Vec(), (sum, bond) => sum + bond.area / area * Vec.At(bond.center))) : piece.Motion.Pivot;
        }

        int[] HeaviestOf(IEnumerable<int[]> groups) => groups.OrderByDescending(MassOf).FirstOrDefault();

        double MassOf(int[] fragments) => fragments.Sum(index => Preset.fragments[index].mass);

        /// <summary>From -1 to 1, evenly spread over successive indices, so that a replay tumbles alike.</summary>
        static float Scatter(double index) => (float)(2 * ((index * index * 0.618033988749895 + 0.3) % 1) - 1);
    }
}
