using System;
using System.Collections.Generic;
using System.Linq;

namespace Shardwright.Logic
{
    /// <summary>How an island snaps.</summary>
    static class Crashes
    {
        const double MostLeverage = 3;

        /// <summary>Spends an impulse on snapping a group in two, and then the heaviest part again, until one holds and is weakened.</summary>
        public static void Snap(Graph graph, int[] group, double impulse)
        {
            var left = impulse;
            var parts = graph.GroupsOf(group);
            var masses = parts.Select(graph.MassOf).ToList();
            while (parts.Count > 0)
            {
                var heaviest = masses.IndexOf(masses.Max());
                var members = parts[heaviest];
                parts.RemoveAt(heaviest);
                masses.RemoveAt(heaviest);
                if (members.Length == 1) continue;
                var crack = CrackAcross(graph, members);
                var cost = Graph.HealthOf(crack) / LeverageOn(graph, members, crack);
                foreach (var link in crack) link.Health *= Math.Max(0, 1 - left / cost);
                if (cost > left) return;
                left -= cost;
                var halves = graph.GroupsOf(members);
                parts.AddRange(halves);
                masses.AddRange(halves.Select(graph.MassOf));
            }
        }

        static double LeverageOn(Graph graph, int[] members, List<Link> crack)
        {
            var centre = graph.CentreOf(members);
            var reach = members.Select(member => graph.CentreOf(member) - centre).Max(offset => offset.Dot(offset));
            return Math.Min(MostLeverage, Math.Max(1, Math.Sqrt(reach / crack.Aggregate(0.0, (sum, link) => sum + link.Area))));
        }

        static List<Link> CrackAcross(Graph graph, int[] members)
        {
            var level = graph.Levels.FirstOrDefault(clusters => members.Any(member => clusters[member] != clusters[members[0]]));
            var units = graph.GroupsOf(members, link => level != null && level[link.A] == level[link.B]);
            var order = Graph.SortedLengthwise(Enumerable.Range(0, units.Count).ToArray(), units.Select(unit => graph.CentreOf(unit)).ToArray());
            var side = units[order[0]].ToList();
            var lacking = graph.MassOf(members) / 2 - graph.MassOf(side);
            for (var i = 1; i < order.Length - 1; i++)
            {
                var mass = graph.MassOf(units[order[i]]);
                if (mass > 2 * lacking) break;
                side.AddRange(units[order[i]]);
                lacking -= mass;
            }
            List<Link> inner, outer;
            graph.LinksAround(side, out inner, out outer);
            return outer;
        }
    }
}
