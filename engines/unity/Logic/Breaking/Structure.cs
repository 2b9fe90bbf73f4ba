using System;
using System.Collections.Generic;
using System.Linq;

namespace Shardwright.Logic
{
    /// <summary>Fragments that are still bonded to each other, and move as one.</summary>
    public struct Island
    {
        /// <summary>Their indices, in ascending order.</summary>
        public int[] Fragments;
        /// <summary>What the blow adds to their velocity, in m/s, in the preset's own space.</summary>
        public Vec Velocity;
    }

    /// <summary>The bonds of one prop, as blows wear them down. A port of src/runtime/breaking, which explains the constants.</summary>
    public class Structure
    {
        /// <summary>Stands for the other end of a fragment's support.</summary>
        const int World = -1;
        const double Penetration = 0.75, Slowing = 0.7, LeastSpread = 0.05, Crater = 0.1, LargestCrater = 0.25;

        class Link
        {
            public int A, B;
            /// <summary>Health is the impulse that it can still take, in N·s. It is broken at zero.</summary>
            public double Area, Health;

            public int OtherThan(int end) => A == end ? B : A;
        }

        readonly Preset preset;
        /// <summary>The preset's bonds in their order, then the supports.</summary>
        readonly List<Link> links = new List<Link>();
        readonly List<Link>[] linksOf;
        /// <summary>For each fragment, those that it moves or stands with.</summary>
        readonly int[][] groupOf;
        int[] standing;

        public Structure(Preset preset)
        {
            this.preset = preset;
            var strengths = preset.fragments.Select(fragment => fragment.bondStrength > 0 ? fragment.bondStrength : preset.bondStrength).ToArray();
            standing = Enumerable.Range(0, strengths.Length).ToArray();
            groupOf = standing.Select(_ => standing).ToArray();
            linksOf = standing.Select(_ => new List<Link>()).ToArray();
            foreach (var bond in preset.bonds) AddLink(bond.a, bond.b, bond.area, Math.Min(strengths[bond.a], strengths[bond.b]));
            foreach (var index in standing)
            {
                if (preset.fragments[index].support > 0) AddLink(index, World, preset.fragments[index].support, strengths[index]);
            }
        }

        /// <summary>The fragments that have not come loose.</summary>
        public IReadOnlyList<int> Standing => standing;

        /// <summary>By its index in the preset's bonds.</summary>
        public bool IsBroken(int bond) => links[bond].Health == 0;

        /// <summary>
        /// Strikes what still stands or, given a fragment, whatever that is part of, in the preset's own space.
        /// Returns the islands that came loose. A direction of zero bursts outwards from the point.
        /// </summary>
        public Island[] Hit(Vec point, Vec direction, double strength, int? fragment = null)
        {
            if (!point.IsFinite || !direction.IsFinite || !(strength >= 0 && strength < double.PositiveInfinity))
            {
                throw new ArgumentException("A blow needs a finite point and direction, and a strength of 0 or more.");
            }
            if (strength == 0) return new Island[0];
            var struck = fragment.HasValue ? groupOf[fragment.Value] : standing;
            var forward = direction.Unit;
            var freed = Spend(strength * preset.impulse, struck, point, forward);
            var groups = ConnectedGroups(struck);
            if (groups.Count == 1 && (freed.Count == 0 || struck != standing)) return new Island[0];

            var loose = groups.Where(group => !IsHeld(group)).ToList();
            foreach (var group in loose) foreach (var member in group) groupOf[member] = group;
            if (struck == standing)
            {
                standing = struck.Where(member => groupOf[member] == struck).ToArray();
                foreach (var member in standing) groupOf[member] = standing;
            }
            var speed = preset.explosionForce * Math.Sqrt(Math.Sqrt(strength));
            var ahead = IsBlocked(freed, struck, forward) ? -forward : forward;
            var spentBefore = freed.ToDictionary(entry => entry.Key, entry => entry.Value);
            return loose.Select(fragments =>
            {
                double spent;
                if (!spentBefore.TryGetValue(fragments[0], out spent)) return new Island { Fragments = fragments };
                var way = ahead + (LeastSpread + spent) * (CentreOf(fragments[0]) - point).Unit;
                return new Island { Fragments = fragments, Velocity = speed * (1 - Slowing * spent) * way.Unit };
            }).ToArray();
        }

        /// <summary>Whether the hole that a blow made is a crater, closed ahead, so that its rubble must burst out backwards.</summary>
        bool IsBlocked(List<KeyValuePair<int, double>> freed, int[] struck, Vec forward)
        {
            if (freed.Count > LargestCrater * struck.Length) return false;
            var walls = new HashSet<int>(struck.Except(freed.Select(entry => entry.Key)));
            double ahead = 0, all = 0;
            foreach (var index in freed.Select(entry => entry.Key))
            {
                foreach (var link in linksOf[index].Where(link => walls.Contains(link.OtherThan(index))))
                {
                    ahead += link.Area * forward.Dot((CentreOf(link.OtherThan(index)) - CentreOf(index)).Unit);
                    all += link.Area;
                }
            }
            return ahead > Crater * all;
        }

        /// <summary>Returns the fragments that lost every bond, in turn, each with the share of the impulse spent before it.</summary>
        List<KeyValuePair<int, double>> Spend(double impulse, int[] struck, Vec point, Vec forward)
        {
            var targets = struck.Where(index => !preset.fragments[index].anchored).OrderBy(index =>
            {
                var offset = CentreOf(index) - point;
                var along = offset.Dot(forward);
                return offset.Dot(offset) - Penetration * along * along;
            });
            var freed = new List<KeyValuePair<int, double>>();
            var left = impulse;
            foreach (var index in targets)
            {
                var spent = 1 - left / impulse;
                foreach (var link in linksOf[index])
                {
                    var damage = Math.Min(left, link.Health);
                    link.Health -= damage;
                    left -= damage;
                    if (link.Health > 0) return freed;
                }
                freed.Add(new KeyValuePair<int, double>(index, spent));
            }
            return freed;
        }

        List<int[]> ConnectedGroups(int[] members)
        {
            var seen = new HashSet<int> { World };
            var groups = new List<int[]>();
            foreach (var first in members)
            {
                if (!seen.Add(first)) continue;
                var group = new List<int> { first };
                for (var i = 0; i < group.Count; i++)
                {
                    foreach (var link in linksOf[group[i]])
                    {
                        if (link.Health > 0 && seen.Add(link.OtherThan(group[i]))) group.Add(link.OtherThan(group[i]));
                    }
                }
                group.Sort();
                groups.Add(group.ToArray());
            }
            return groups;
        }

        bool IsHeld(int[] group) => group.Any(member => preset.fragments[member].anchored || linksOf[member].Any(link => link.B == World && link.Health > 0));

        Vec CentreOf(int fragment) => Vec.At(preset.fragments[fragment].centerOfMass);

        void AddLink(int a, int b, double area, double strength)
        {
            var link = new Link { A = a, B = b, Area = area, Health = area * strength };
            links.Add(link);
            linksOf[a].Add(link);
            if (b != World) linksOf[b].Add(link);
        }
    }
}
