using System;
using System.Collections.Generic;

namespace Shardwright.Logic
{
    /// <summary>Eases overlapping bodies apart by the rules of a mass table. A port of src/runtime/push, which explains the method.</summary>
    public class PushWorld
    {
        /// <summary>Bodies this near, against their size, may come to overlap once a step has changed their moves.</summary>
        const double Nearness = 1.125;

        readonly Dictionary<string, ClassRules> classes = new Dictionary<string, ClassRules>();
        readonly BroadPhase movers = new BroadPhase(Nearness);
        readonly Walls walls = new Walls();
        readonly Crowd crowd;
        readonly bool planar;
        int added;

        /// <summary>With 2 dimensions, z is ignored, and y is up. Top-down, y is north: the lock is ignored, and classes have their shapes from above.</summary>
        public PushWorld(MassTable table, int dimensions = 3, bool topDown = false)
        {
            planar = dimensions == 2;
            if (topDown && !planar) throw new ArgumentException("A top-down world needs 2 dimensions.");
            crowd = new Crowd(movers, walls, table.lockVertical && !topDown);
            foreach (var entry in table.classes) classes[entry.name] = new ClassRules(entry, table.rate, topDown);
            foreach (var pair in table.pairs)
            {
                if (pair.shares?.Length != 2 || !Array.TrueForAll(pair.shares, share => share >= 0 && share <= 1))
                    throw new ArgumentException($"The rule for \"{pair.a}\" and \"{pair.b}\" needs two shares from 0 to 1.");
                Named(pair.a).Shares[Named(pair.b)] = pair.shares[0];
                Named(pair.b).Shares[Named(pair.a)] = pair.shares[1];
            }
        }

        public MassClass ClassNamed(string name) => Named(name).Entry;

        public Body Add(BodyOptions options)
        {
            var body = new Body(options, Named(options.Class), added++, planar);
            (body.Rules.Entry.immovable ? walls : movers).Add(body);
            return body;
        }

        public void Remove(Body body) => (body.Rules.Entry.immovable ? walls : movers).Remove(body);

        /// <summary>Limits the bodies' moves, and pushes apart for <paramref name="dt"/> seconds. Call it once a frame, after moving the bodies.</summary>
        public void Step(double dt)
        {
            if (!(dt >= 0 && dt < double.PositiveInfinity)) throw new ArgumentException("A time step must be finite, and 0 or more.");
            foreach (var rules in classes.Values) rules.SetTimeStep(dt);
            crowd.Step();
        }

        /// <summary>How to take <paramref name="b"/> out of <paramref name="a"/>, whatever the table says.</summary>
        public Separation Penetration(Body a, Body b) => Separation.Of(a, b);

        ClassRules Named(string name)
        {
            ClassRules rules;
            if (classes.TryGetValue(name ?? "", out rules)) return rules;
            throw new ArgumentException($"The mass table has no class \"{name}\". It has: {string.Join(", ", classes.Keys)}.");
        }
    }
}
