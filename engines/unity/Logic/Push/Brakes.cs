using System;
using System.Collections.Generic;

namespace Shardwright.Logic
{
    /// <summary>Takes out of each walk what would press a neighbour past the limit.</summary>
    static class Brakes
    {
        const int Turns = 2;
        const double Free = 1, Wedged = 2.5;

        public static void Apply(List<Body> bodies, List<Pair> pairs, bool lockVertical)
        {
            if (pairs.Count == 0) return;
            foreach (var body in bodies)
            {
                body.Kept = Math.Max(0, Math.Min((Wedged - body.Crowding) / (Wedged - Free), 1));
                body.ShortenMove(lockVertical);
                body.Kept = 1;
            }
            foreach (var pair in pairs) if (!pair.A.Sweeping) Sidestep(pair, lockVertical);
            MeetDemands(bodies);
            for (var turn = 0; turn < Turns; turn++)
            {
                if (!Gather(pairs, false)) return;
                MeetDemands(bodies);
            }
            Gather(pairs, true);
            foreach (var body in bodies) body.ShortenMove(lockVertical);
        }

        /// <summary>Two who walk into each other turn to the side that they already tend to or, dead ahead, each to its right.</summary>
        static void Sidestep(Pair pair, bool lockVertical)
        {
            Body a = pair.A, b = pair.B;
            double inA = a.Move.Dot(pair.Way), inB = -b.Move.Dot(pair.Way);
            if ((a.Planar && lockVertical) || inA <= 0 || inB <= 0 || inA + inB <= pair.Gap) return;
            var side = a.Planar ? new Vec(pair.Way.Y, -pair.Way.X, 0) : new Vec(-pair.Way.Z, 0, pair.Way.X);
            if (!side.HasDirection) return;
            side = side.Unit;
            if ((a.Move - b.Move).Dot(side) < -Separation.Touch) side = -side;
            a.Demands.Add(side, a.Rules.Entry.sidestep * inA);
            b.Demands.Add(-side, b.Rules.Entry.sidestep * inB);
        }

        static void MeetDemands(List<Body> bodies)
        {
            Vec change;
            foreach (var body in bodies) if (body.Demands.Take(out change)) body.Move += change;
        }

        /// <summary>Returns whether any move leads too far.</summary>
        static bool Gather(List<Pair> pairs, bool last)
        {
            var found = false;
            foreach (var pair in pairs)
            {
                if (pair.A.Sweeping) break;
                double inA = pair.A.Move.Dot(pair.Way), inB = -pair.B.Move.Dot(pair.Way);
                var inward = Math.Max(inA, 0) + Math.Max(inB, 0);
                var room = pair.Room - pair.Trust * (Math.Min(inA, 0) + Math.Min(inB, 0));
                if (inward <= room) continue;
                for (var side = 0; side < 2; side++)
                {
                    var into = side == 0 ? inA : inB;
                    if (into <= 0) continue;
                    var seen = pair.From(side);
                    var own = room * into / inward;
                    var allowed = own + seen.HeftA * Math.Max(seen.A.Walk.Dot(seen.Way) - own, 0);
                    if (into <= allowed) continue;
                    found = true;
                    if (last) seen.A.Kept = Math.Min(seen.A.Kept, allowed / into);
                    else seen.A.Demands.Add(-seen.Way, into - allowed);
                    if (-seen.Way.Y >= Separation.Ground) seen.A.Grounded = true;
                }
            }
            return found;
        }
    }
}
