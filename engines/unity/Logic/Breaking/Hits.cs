using System;
using System.Collections.Generic;
using System.Linq;

namespace Shardwright.Logic
{
    /// <summary>The fragments that a hit has freed, in turn, each with the share of the impulse spent before it.</summary>
    class Freed
    {
        public readonly List<int> Order = new List<int>();
        public readonly Dictionary<int, double> Spent = new Dictionary<int, double>();
    }

    /// <summary>How a hit spends its impulse.</summary>
    static class Hits
    {
        const double Penetration = 0.75, Slowing = 0.7, LeastSpread = 0.05, Crater = 0.1, LargestCrater = 0.25;
        const double ChunkWear = 0.3, ChunkGrowth = 2, LargestChunk = 0.25;
        const int FirstChips = 2, ChipReach = 12;

        public static Freed Spend(Graph graph, int[] struck, double impulse, Vec point, Vec forward)
        {
            var fragments = graph.Preset.fragments;
            var targets = struck.Where(index => !fragments[index].anchored).OrderBy(index =>
            {
                var offset = graph.CentreOf(index) - point;
                var along = offset.Dot(forward);
                return offset.Dot(offset) - Penetration * along * along;
            }).ToArray();
            var freed = new Freed();
            var left = impulse;
            foreach (var index in ChipsNear(graph, targets).Concat(targets))
            {
                if (freed.Spent.ContainsKey(index)) continue;
                var spent = 1 - left / impulse;
                var most = Math.Min(left, Math.Min(ChunkGrowth * (impulse - left), LargestChunk * impulse));
                var chunk = (fragments[index].chip ? null : ChunkAround(graph, index, targets, freed, most)) ?? new[] { index };
                List<Link> inner, outer;
                graph.LinksAround(chunk, out inner, out outer);
                foreach (var link in outer)
                {
                    var damage = Math.Min(left, link.Health);
                    link.Health -= damage;
                    left -= damage;
                    if (link.Health > 0) return freed;
                }
                left = Math.Max(0, left - ChunkWear * Graph.HealthOf(inner));
                foreach (var link in inner) link.Health *= 1 - ChunkWear;
                freed.Order.AddRange(chunk);
                foreach (var member in chunk) freed.Spent[member] = spent;
            }
            return freed;
        }

        /// <summary>Whether the hole that a hit made is a crater, closed ahead, so that its rubble must burst out backwards.</summary>
        public static bool IsBlocked(Graph graph, Freed freed, int[] struck, Vec forward)
        {
            if (freed.Order.Count > LargestCrater * struck.Length) return false;
            var walls = new HashSet<int>(struck.Except(freed.Order));
            double ahead = 0, all = 0;
            foreach (var index in freed.Order)
            {
                foreach (var link in graph.LinksOf[index].Where(link => walls.Contains(link.OtherThan(index))))
                {
                    ahead += link.Area * forward.Dot((graph.CentreOf(link.OtherThan(index)) - graph.CentreOf(index)).Unit);
                    all += link.Area;
                }
            }
            return ahead > Crater * all;
        }

        public static Vec ThrowOf(double speed, Vec ahead, Vec offset, double spent) =>
            speed * (1 - Slowing * spent) * (ahead + (LeastSpread + spent) * offset.Unit).Unit;

        /// <summary>The largest cluster around a fragment that costs no more than <paramref name="most"/>, or null.</summary>
        static int[] ChunkAround(Graph graph, int index, int[] targets, Freed freed, double most)
        {
            foreach (var level in graph.Levels)
            {
                var cluster = targets.Where(other => level[other] == level[index] && !freed.Spent.ContainsKey(other)).ToArray();
                var chunk = graph.GroupsOf(cluster).First(group => group.Contains(index));
                List<Link> inner, outer;
                graph.LinksAround(chunk, out inner, out outer);
                if (outer.Count > 0 && Graph.HealthOf(outer) + ChunkWear * Graph.HealthOf(inner) <= most) return chunk;
            }
            return null;
        }

        static List<int> ChipsNear(Graph graph, int[] targets)
        {
            var chips = new List<int>();
            for (var i = 0; i < targets.Length && i - chips.Count < ChipReach && chips.Count < FirstChips; i++)
            {
                if (graph.Preset.fragments[targets[i]].chip) chips.Add(targets[i]);
            }
            return chips;
        }
    }
}
