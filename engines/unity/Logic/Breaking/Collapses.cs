using System;
using System.Collections.Generic;
using System.Linq;

namespace Shardwright.Logic
{
    /// <summary>What happens when bonds fail under a prop's weight.</summary>
    static class Collapses
    {
        const double Squeeze = 1, Cracking = 2.5, Tipping = 1.6;

        /// <summary>Breaks the bonds. Returns the velocity of each piece that falls, by its first fragment.</summary>
        public static Dictionary<int, Vec> Collapse(Graph graph, int[] standing, Weight weight, int[] failing, Vec gravity)
        {
            var velocities = new Dictionary<int, Vec>();
            foreach (var bond in failing.Where(weight.IsCrushed))
            {
                var fragment = LighterEndOf(graph, graph.Links[bond]);
                velocities[fragment] = Squeeze * WayOut(graph, fragment);
            }
            foreach (var bond in failing) graph.Links[bond].Health = 0;
            foreach (var fragment in velocities.Keys) foreach (var link in graph.LinksOf[fragment]) link.Health = 0;

            var hinge = 1.0 / failing.Length * failing.Select(bond => Vec.At(graph.Preset.bonds[bond].center)).Aggregate((a, b) => a + b);
            foreach (var group in graph.GroupsOf(standing))
            {
                if (group.Length == 1 || graph.IsHeld(group)) continue;
                var velocityAt = TippingOf(graph, group, hinge, (-gravity).Unit);
                Crashes.Snap(graph, group, Cracking * graph.MassOf(group));
                foreach (var part in graph.GroupsOf(group)) velocities[part[0]] = velocityAt(graph.CentreOf(part));
            }
            return velocities;
        }

        static Func<Vec, Vec> TippingOf(Graph graph, int[] group, Vec hinge, Vec up)
        {
            Func<Vec, Vec> level = v => v - v.Dot(up) * up;
            var centre = graph.CentreOf(group);
            var along = new Vec();
            double height = 0;
            foreach (var member in group)
            {
                var offset = level(graph.CentreOf(member) - centre);
                if (offset.Dot(offset) > along.Dot(along)) along = offset;
                height = Math.Max(height, (graph.CentreOf(member) - hinge).Dot(up));
            }
            Vec across = up.Cross(along).Unit, overhang = level(centre - hinge).Unit;
            var way = ((across.Dot(overhang) < 0 ? -2 : 2) * across + overhang).Unit;
            var rate = height > 0 ? Tipping / Math.Sqrt(height) : 0;
            return point => rate * Math.Max(0, (point - hinge).Dot(up)) * way;
        }

        static int LighterEndOf(Graph graph, Link link)
        {
            var fragments = graph.Preset.fragments;
            return graph.IsFixed(link.A) || (!graph.IsFixed(link.B) && fragments[link.B].mass < fragments[link.A].mass) ? link.B : link.A;
        }

        static Vec WayOut(Graph graph, int fragment) => graph.LinksOf[fragment]
            .Where(link => link.B != Link.World && link.Health > 0)
            .Aggregate(new Vec(), (way, link) => way - link.Area * (graph.CentreOf(link.OtherThan(fragment)) - graph.CentreOf(fragment)).Unit)
            .Unit;
    }
}
