using System;
using System.Collections.Generic;
using System.Linq;

namespace Shardwright.Logic
{
    /// <summary>A bond or a support.</summary>
    class Link
    {
        /// <summary>Stands for the other end of a support.</summary>
        public const int World = -1;

        public int A, B;
        /// <summary>Full and Health are the impulse that it took when new and can still take, in N·s. It is broken at zero.</summary>
        public double Area, Strength, Full, Health;

        public int OtherThan(int end) => A == end ? B : A;
    }

    /// <summary>What holds a prop's fragments to each other and to the world.</summary>
    class Graph
    {
        const double Flaking = 0.15;

        public readonly Preset Preset;
        /// <summary>The preset's bonds in their order, then the supports.</summary>
        public readonly List<Link> Links = new List<Link>();
        public readonly List<Link>[] LinksOf;
        /// <summary>For each level from the coarsest, the cluster of each fragment.</summary>
        public readonly List<int[]> Levels = new List<int[]>();

        public Graph(Preset preset)
        {
            Preset = preset;
            var count = preset.fragments.Length;
            LinksOf = preset.fragments.Select(_ => new List<Link>()).ToArray();
            var strengths = preset.fragments.Select(fragment => fragment.bondStrength > 0 ? fragment.bondStrength : preset.bondStrength).ToArray();
            foreach (var bond in preset.bonds) Add(bond.a, bond.b, bond.area, bond.strength * Math.Min(strengths[bond.a], strengths[bond.b]));
            for (var i = 0; i < count; i++) if (preset.fragments[i].support > 0) Add(i, Link.World, preset.fragments[i].support, strengths[i]);
            for (var i = 0; i < preset.clusters.Length; i++)
            {
                var cluster = preset.clusters[i];
                while (Levels.Count < cluster.level) Levels.Add(Enumerable.Range(preset.clusters.Length, count).ToArray());
                foreach (var member in cluster.fragments) Levels[cluster.level - 1][member] = i;
            }
        }

        /// <summary>Sorts members into the groups that unbroken bonds join, each in ascending order.</summary>
        public List<int[]> GroupsOf(int[] members, Func<Link, bool> isJoined = null)
        {
            var unseen = new bool[LinksOf.Length];
            foreach (var member in members) unseen[member] = true;
            var groups = new List<int[]>();
            foreach (var first in members)
            {
                if (!unseen[first]) continue;
                unseen[first] = false;
                var group = new List<int> { first };
                for (var i = 0; i < group.Count; i++)
                {
                    foreach (var link in LinksOf[group[i]])
                    {
                        var other = link.OtherThan(group[i]);
                        if (other == Link.World || !unseen[other] || link.Health == 0 || (isJoined != null && !isJoined(link))) continue;
                        unseen[other] = false;
                        group.Add(other);
                    }
                }
                group.Sort();
                groups.Add(group.ToArray());
            }
            return groups;
        }

        /// <summary>Whether a fragment is anchored, or still rests on a static part.</summary>
        public bool IsFixed(int fragment)
        {
            var last = LinksOf[fragment].LastOrDefault();
            return Preset.fragments[fragment].anchored || (last != null && last.B == Link.World && last.Health > 0);
        }

        public bool IsHeld(int[] group) => group.Any(IsFixed);

        /// <summary>The unbroken links of some fragments: those among them, and those that lead out.</summary>
        public void LinksAround(IList<int> members, out List<Link> inner, out List<Link> outer)
        {
            var inside = new HashSet<int>(members);
            inner = new List<Link>();
            outer = new List<Link>();
            foreach (var member in members)
            {
                foreach (var link in LinksOf[member])
                {
                    if (link.Health == 0) continue;
                    if (!inside.Contains(link.OtherThan(member))) outer.Add(link);
                    else if (link.A == member) inner.Add(link);
                }
            }
        }

        public double MassOf(IEnumerable<int> members) => members.Aggregate(0.0, (sum, member) => sum + Preset.fragments[member].mass);

        public Vec CentreOf(int fragment) => Vec.At(Preset.fragments[fragment].centerOfMass);

        public Vec CentreOf(int[] members)
        {
            var whole = MassOf(members);
            return members.Aggregate(new Vec(), (centre, member) => centre + Preset.fragments[member].mass / whole * CentreOf(member));
        }

        public static double HealthOf(IEnumerable<Link> links) => links.Aggregate(0.0, (sum, link) => sum + link.Health);

        /// <summary>Sorts indices by their points, along the axis on which those lie farthest apart.</summary>
        public static int[] SortedLengthwise(int[] indices, Vec[] points)
        {
            if (indices.Length == 0) return indices;
            var own = indices.Select(index => points[index]).ToList();
            var span = own.Aggregate(Vec.Max) - own.Aggregate(Vec.Min);
            var axis = span.X >= span.Y && span.X >= span.Z ? 0 : span.Y >= span.Z ? 1 : 2;
            return indices.OrderBy(index => axis == 0 ? points[index].X : axis == 1 ? points[index].Y : points[index].Z).ThenBy(index => index).ToArray();
        }

        void Add(int a, int b, double area, double strength)
        {
            var isChip = Preset.fragments[a].chip || (b != Link.World && Preset.fragments[b].chip);
            var full = area * strength * (isChip ? Flaking : 1);
            var link = new Link { A = a, B = b, Area = area, Strength = strength, Full = full, Health = full };
            Links.Add(link);
            LinksOf[a].Add(link);
            if (b != Link.World) LinksOf[b].Add(link);
        }
    }
}
