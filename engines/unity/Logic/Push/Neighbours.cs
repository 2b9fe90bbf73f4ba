using System;
using System.Collections.Generic;

namespace Shardwright.Logic
{
    /// <summary>Two bodies near each other, as a plane between them.</summary>
    struct Pair
    {
        public Body A, B;
        /// <summary>From A to B.</summary>
        public Vec Way;
        public double Gap, Limit, Room, Trust, HeftA, HeftB;

        /// <summary>As it is for side 0, and from B for side 1.</summary>
        public Pair From(int side) =>
            side == 0 ? this : new Pair { A = B, B = A, Way = -Way, Gap = Gap, Limit = Limit, Room = Room, Trust = Trust, HeftA = HeftB, HeftB = HeftA };
    }

    /// <summary>The pairs of bodies that are near each other in this step.</summary>
    class Neighbours
    {
        const int Most = 1 << 22, MaxAdvances = 8;

        public readonly List<Pair> Pairs = new List<Pair>();
        readonly BroadPhase movers;
        readonly Walls walls;
        readonly bool lockVertical;
        readonly Action<Body, Body> addMovers;
        bool complete;

        public Neighbours(BroadPhase movers, Walls walls, bool lockVertical)
        {
            this.movers = movers;
            this.walls = walls;
            this.lockVertical = lockVertical;
            addMovers = AddMovers;
        }

        /// <summary>Where nobody moves there is nothing to limit, and none are listed.</summary>
        public void Find(bool stirring)
        {
            Clear();
            complete = stirring;
            if (stirring) movers.ForEachPair(addMovers);
            if (stirring && !complete) Clear();
            if (walls.Sweepers.Count == 0) return;
            foreach (var body in movers.Bodies)
            {
                walls.FindNear(body);
                foreach (var wall in walls.Near)
                {
                    if (!wall.Sweeping || body.Rules.Ignores(wall.Rules)) continue;
                    var pair = Meet(wall, body);
                    pair.Room = pair.Gap;
                    pair.HeftA = 1;
                    Pairs.Add(pair);
                }
            }
        }

        /// <summary>Visits the pairs of movable bodies, as the broad phase does.</summary>
        public void ForEachPair(Action<Body, Body> visit)
        {
            if (!complete) movers.ForEachPair(visit);
            else foreach (var pair in Pairs) if (!pair.A.Sweeping) visit(pair.A, pair.B);
        }

        /// <summary>How to take b out of a, each at an offset from where it was sent. Only a may be a sweeper.</summary>
        public Separation Measure(Body a, Body b, Vec offsetA, Vec offsetB)
        {
            if (!a.Sweeping && a.Aligned && b.Aligned) return Separation.OfAligned(a, b, b.Position - a.Position + (offsetB - offsetA), lockVertical);
            Vec sentA = a.Position, sentB = b.Position;
            a.Position += offsetA;
            b.Position += offsetB;
            var found = Separation.Of(a, b, lockVertical && !a.Sweeping);
            a.Position = sentA;
            b.Position = sentB;
            return found;
        }

        void Clear()
        {
            Pairs.Clear();
            foreach (var body in movers.Bodies) body.Crowding = body.Strain = 0;
        }

        void AddMovers(Body a, Body b)
        {
            if (Pairs.Count == Most) complete = false;
            double shareA = a.ShareAgainst(b), shareB = b.ShareAgainst(a);
            if (!complete || shareA + shareB == 0) return;
            var pair = Meet(a, b);
            pair.Limit = Math.Min(a.MaxDepth, b.MaxDepth);
            pair.Room = Math.Max(pair.Limit + pair.Gap, 0);
            pair.Trust = 2 * pair.Room < pair.Limit ? 2 * pair.Room / pair.Limit : 1;
            // By mass only the heavier shoves, or a crowd would pass its walk inwards. A rule's shares hold as they are.
            var even = a.Rules != b.Rules && a.Rules.Shares.ContainsKey(b.Rules) ? 0 : Math.Min(shareA, shareB);
            pair.HeftA = a.Rules.Entry.crushes ? 1 : (shareB - even) / (shareA + shareB - even);
            pair.HeftB = b.Rules.Entry.crushes ? 1 : (shareA - even) / (shareA + shareB - even);
            Pairs.Add(pair);
            if (pair.Gap >= 0) return;
            double part = -pair.Gap / pair.Limit, squared = part < 1 ? part * part : 1;
            a.Crowding += Exact.Round(squared * (1 - pair.HeftA));
            b.Crowding += Exact.Round(squared * (1 - pair.HeftB));
            if (pair.HeftB == 0) a.Strain = Math.Max(a.Strain, part);
            if (pair.HeftA == 0) b.Strain = Math.Max(b.Strain, part);
        }

        /// <summary>Takes the plane from where the two first touch on their walks, so that no speed carries one past the other.</summary>
        Pair Meet(Body a, Body b)
        {
            var level = lockVertical && !a.Sweeping;
            double time = 0;
            for (var advance = 1; ; advance++)
            {
                Vec offsetA = a.Back + time * a.Walk, offsetB = b.Back + time * b.Walk;
                if (level)
                {
                    offsetA.Y = a.Back.Y + a.Walk.Y;
                    offsetB.Y = b.Back.Y + b.Walk.Y;
                }
                var contact = Measure(a, b, offsetA, offsetB);
                if (level && contact.Direction.Y != 0) contact = Flatten(contact);
                double gap = -contact.Depth, closing = (a.Walk - b.Walk).Dot(contact.Direction);
                if (gap <= Separation.Touch || closing * (1 - time) <= gap || advance == MaxAdvances)
                    return new Pair { A = a, B = b, Way = contact.Direction, Gap = gap + closing * time };
                time += gap / closing;
            }
        }

        /// <summary>Turns the gap between two shapes into the horizontal gap across the same plane.</summary>
        static Separation Flatten(Separation gap)
        {
            var run = new Vec(gap.Direction.X, 0, gap.Direction.Z);
            return new Separation(run.Unit, run.HasDirection ? gap.Depth / run.Length : double.NegativeInfinity);
        }
    }
}
