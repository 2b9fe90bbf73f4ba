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
        /// <summary>What the break adds to their velocity, in m/s, in the preset's own space.</summary>
        public Vec Velocity;
    }

    /// <summary>
    /// The bonds of one prop, as hits and its own weight break them. This folder is a port of src/runtime/breaking, which
    /// explains the methods and constants. A call with a number that makes no sense throws, and changes nothing.
    /// </summary>
    public class Structure
    {
        const double Crumble = 0.2, Largest = 1e12;
        /// <summary>The group of the fragments that were taken out.</summary>
        static readonly int[] Removed = new int[0];

        readonly Graph graph;
        /// <summary>For each fragment, those that it moves or stands with.</summary>
        readonly int[][] groupOf;
        int[] standing;
        Weight weight;

        public Structure(Preset preset)
        {
            graph = new Graph(preset);
            standing = Enumerable.Range(0, preset.fragments.Length).ToArray();
            groupOf = standing.Select(_ => standing).ToArray();
        }

        /// <summary>The fragments that have not come loose.</summary>
        public IReadOnlyList<int> Standing => standing;

        /// <summary>The impulse that all of its bonds can still take, in N·s.</summary>
        public double Health => Graph.HealthOf(graph.Links);

        /// <summary>Whether weight has done all that it will, so that Step has no work.</summary>
        public bool IsSettled => weight?.IsSettled ?? graph.Preset.stress < 0;

        /// <summary>By its index in the preset's bonds.</summary>
        public bool IsBroken(int bond)
        {
            CheckIndex("bond", bond, graph.Preset.bonds.Length);
            return graph.Links[bond].Health == 0;
        }

        /// <summary>As of the last step. Only bonds that stand bear any.</summary>
        public Stress StressIn(int bond) => Bears(bond) ? weight.StressIn(bond) : new Stress();

        /// <summary>A bond's stress as a share of its limit: it fails above 1.</summary>
        public double LoadOn(int bond) => Bears(bond) ? weight.LoadOn(bond) : 0;

        /// <summary>
        /// Strikes what still stands or, given a fragment, whatever that is part of, in the preset's own space.
        /// Returns the islands that came loose. A direction of zero bursts outwards from the point.
        /// </summary>
        public Island[] Hit(Vec point, Vec direction, double strength, int? fragment = null)
        {
            var struck = Aim(point, direction, strength, fragment);
            if (strength == 0) return new Island[0];
            var forward = direction.Unit;
            var before = CountBroken();
            var freed = Hits.Spend(graph, struck, strength * graph.Preset.impulse, point, forward);
            if (struck == standing && CountBroken() > before) weight?.Disturb();
            var groups = graph.GroupsOf(struck);
            if (groups.Count == 1 && (freed.Order.Count == 0 || struck != standing)) return new Island[0];

            var speed = graph.Preset.explosionForce * Math.Sqrt(Math.Sqrt(strength));
            var ahead = Hits.IsBlocked(graph, freed, struck, forward) ? -forward : forward;
            return Loosen(struck, groups, fragments =>
            {
                double spent;
                return freed.Spent.TryGetValue(fragments[0], out spent) ? Hits.ThrowOf(speed, ahead, graph.CentreOf(fragments) - point, spent) : new Vec();
            });
        }

        /// <summary>Like Hit, for an island that lands: it snaps into large parts. The strength is the momentum that it lost.</summary>
        public Island[] Crash(Vec point, double strength, int? fragment = null)
        {
            var struck = Aim(point, new Vec(), strength, fragment);
            if (strength == 0 || graph.IsHeld(struck)) return new Island[0];
            var impulse = strength * graph.Preset.impulse;
            var before = graph.GroupsOf(struck).Count;
            Crashes.Snap(graph, struck, (1 - Crumble) * impulse);
            Hits.Spend(graph, struck, Crumble * impulse, point, new Vec());
            var groups = graph.GroupsOf(struck);
            return groups.Count == before ? new Island[0] : Loosen(struck, groups);
        }

        /// <summary>Takes fragments out, anchored or not. Returns the islands that came loose, and what is left of loose ones.</summary>
        public Island[] Remove(params int[] fragments)
        {
            foreach (var fragment in fragments) CheckIndex("fragment", fragment, groupOf.Length);
            var touched = fragments.Select(fragment => groupOf[fragment]).Distinct().ToList();
            if (touched.Contains(standing)) weight?.Disturb();
            foreach (var fragment in fragments)
            {
                foreach (var link in graph.LinksOf[fragment]) link.Health = 0;
                groupOf[fragment] = Removed;
            }
            return touched.SelectMany(group => Loosen(group, graph.GroupsOf(group.Where(member => groupOf[member] == group).ToArray()))).ToArray();
        }

        /// <summary>
        /// Lets weight act, and returns the islands that came loose. Gravity is in the preset's own space, and the prop is
        /// built to stand under the first that it is given.
        /// </summary>
        public Island[] Step(double seconds, Vec gravity)
        {
            CheckAmount("The time", seconds);
            CheckVector("Gravity", gravity);
            if (graph.Preset.stress < 0 || (weight == null && gravity.Dot(gravity) == 0)) return new Island[0];
            weight = weight ?? new Weight(graph, gravity);
            var failing = weight.Step(seconds, gravity);
            if (failing.Length == 0) return new Island[0];

            var velocities = Collapses.Collapse(graph, standing, weight, failing, gravity);
            weight.Disturb();
            return Loosen(standing, graph.GroupsOf(standing), fragments => velocities.ContainsKey(fragments[0]) ? velocities[fragments[0]] : new Vec());
        }

        public SavedStructure Save()
        {
            var links = graph.Links;
            var worn = Enumerable.Range(0, links.Count).Where(i => links[i].Health != links[i].Full).ToArray();
            var fallen = Enumerable.Range(0, groupOf.Length).Where(i => groupOf[i] != standing).ToArray();
            var saved = new SavedStructure
            {
                version = 1,
                fingerprint = SavedStructure.FingerprintOf(graph),
                worn = worn,
                health = worn.Select(i => links[i].Health).ToArray(),
                loose = fallen.Where(i => groupOf[i] != Removed).ToArray(),
                removed = fallen.Where(i => groupOf[i] == Removed).ToArray(),
            };
            weight?.SaveTo(saved);
            return saved;
        }

        /// <summary>Goes on from a state that Save gave for the same preset. Returns the islands that are loose in it.</summary>
        public Island[] Restore(SavedStructure saved)
        {
            saved.Check(graph);
            foreach (var link in graph.Links) link.Health = link.Full;
            for (var i = 0; i < saved.worn.Length; i++) graph.Links[saved.worn[i]].Health = saved.health[i];
            standing = Enumerable.Range(0, groupOf.Length).ToArray();
            foreach (var member in standing) groupOf[member] = standing;
            foreach (var fragment in saved.removed) groupOf[fragment] = Removed;
            var loose = Loosen(standing, graph.GroupsOf(saved.loose));
            weight = saved.gravities.Length > 0 ? Weight.Restored(graph, saved) : null;
            return loose;
        }

        internal static bool IsNumber(double value) => Math.Abs(value) <= Largest;

        bool Bears(int bond) => !IsBroken(bond) && weight != null && groupOf[graph.Links[bond].A] == standing;

        int CountBroken() => graph.Links.Count(link => link.Health == 0);

        int[] Aim(Vec point, Vec direction, double strength, int? fragment)
        {
            CheckVector("A hit's point", point);
            CheckVector("A hit's direction", direction);
            CheckAmount("A hit's strength", strength);
            if (!fragment.HasValue) return standing;
            CheckIndex("fragment", fragment.Value, groupOf.Length);
            return groupOf[fragment.Value];
        }

        /// <summary>Of the groups that <paramref name="struck"/> has fallen into, lets go of those that nothing holds up.</summary>
        Island[] Loosen(int[] struck, List<int[]> groups, Func<int[], Vec> velocityOf = null)
        {
            var loose = groups.Where(group => !graph.IsHeld(group)).ToList();
            foreach (var group in loose) foreach (var member in group) groupOf[member] = group;
            if (struck == standing)
            {
                standing = struck.Where(member => groupOf[member] == struck).ToArray();
                foreach (var member in standing) groupOf[member] = standing;
            }
            return loose.Select(fragments => new Island { Fragments = fragments, Velocity = velocityOf?.Invoke(fragments) ?? new Vec() }).ToArray();
        }

        static void CheckVector(string name, Vec value)
        {
            if (!IsNumber(value.X) || !IsNumber(value.Y) || !IsNumber(value.Z)) throw new ArgumentException($"{name} must be finite, within ±1e12.");
        }

        static void CheckAmount(string name, double value)
        {
            if (!IsNumber(value) || value < 0) throw new ArgumentException($"{name} must be a finite number from 0 to 1e12.");
        }

        static void CheckIndex(string name, int value, int count)
        {
            if (value < 0 || value >= count) throw new ArgumentException($"There is no {name} {value}: the preset has {count}.");
        }
    }
}
