using System;
using System.Collections.Generic;

namespace Shardwright.Logic
{
    /// <summary>
    /// Lets heavy walkers and sweepers move others out of their way. A shove spreads from them rank by rank. What a wall or a
    /// greater weight refuses then comes back through the same ranks, and shortens the move that began it.
    /// </summary>
    class Shoves
    {
        public const int Unreached = 255;
        const int MaxRank = 24;
        const double MaxSlip = 16, Resistant = 0.05, MaxOverstrain = 0.25, Touch = Separation.Touch;

        readonly List<Body> bodies;
        readonly Walls walls;
        readonly List<Pair> pairs;
        readonly bool lockVertical;

        public Shoves(List<Body> bodies, Walls walls, List<Pair> pairs, bool lockVertical)
        {
            this.bodies = bodies;
            this.walls = walls;
            this.pairs = pairs;
            this.lockVertical = lockVertical;
        }

        public void Apply()
        {
            foreach (var body in bodies) body.Unshoved = body.Move;
            if (!Run()) return;
            // A sweeper was stopped short, so those that it did not reach must stay where they are.
            foreach (var body in bodies) body.Move = body.Unshoved;
            Run();
        }

        /// <summary>Returns whether a sweeper was held back.</summary>
        bool Run()
        {
            foreach (var body in bodies) Reset(body);
            foreach (var wall in walls.Sweepers) Reset(wall);
            var rank = 0;
            while (rank < MaxRank && Spread(rank)) GiveWay(++rank);
            if (rank == 0) return false;
            while (--rank > 0) Recoil(rank);
            return HoldBack();
        }

        static void Reset(Body body)
        {
            body.ShoveRank = Unreached;
            body.Blocked = false;
            body.Weight = 0;
            body.Kept = 1;
        }

        /// <summary>Asks those in the way of a rank, or for rank 0 of the walkers, to give way. Returns whether there are any.</summary>
        bool Spread(int rank)
        {
            var found = false;
            for (var end = 0; end < 2 * pairs.Count; end++)
            {
                var pair = pairs[end / 2].From(end % 2);
                Body pusher = pair.A, body = pair.B;
                if ((rank == 0 ? pair.HeftA == 0 : pusher.ShoveRank != rank) || body.ShoveRank <= rank) continue;
                var excess = ExcessOf(pair, rank);
                if (excess <= Touch) continue;
                found = true;
                if (body.Sweeping || (!pusher.Sweeping && body.Rules.Ignores(pusher.Rules)))
                {
                    body.Blocked = true;
                    continue;
                }
                var weight = pusher.Mass;
                if (pusher.Sweeping)
                {
                    weight = double.PositiveInfinity;
                    if (pair.Way.Y >= Separation.Ground) body.Grounded = true;
                }
                else if (rank > 0)
                {
                    weight += pusher.Weight;
                    var resistance = body.Mass / weight;
                    excess /= 1 + resistance;
                    if (resistance > Resistant) body.Blocked = true;
                }
                else if (pusher.Charging && pusher.Rules.Entry.sidewaysThrow > 0) weight = 0;
                body.Weight = Math.Max(body.Weight, weight);
                body.Demands.Add(pair.Way, excess);
            }
            return found;
        }

        void GiveWay(int rank)
        {
            foreach (var body in bodies)
            {
                Vec shove;
                if (!body.Demands.Take(out shove)) continue;
                body.ShoveRank = rank;
                Slip(body, shove, Shift(body, shove));
            }
        }

        /// <summary>Makes good along a wall what the wall took of a shove.</summary>
        void Slip(Body body, Vec shove, Vec denied)
        {
            double taken = -denied.Dot(shove), squared = denied.Dot(denied);
            if (squared <= Touch * Touch || taken <= 0) return;
            body.Blocked = true;
            var along = shove + taken / squared * denied;
            if (lockVertical) along.Y = 0;
            Shift(body, taken / Math.Max(along.Dot(along), shove.Dot(shove) / MaxSlip) * along);
        }

        /// <summary>Takes a rank back out of those beyond it that are blocked.</summary>
        void Recoil(int rank)
        {
            for (var end = 0; end < 2 * pairs.Count; end++)
            {
                var pair = pairs[end / 2].From(end % 2);
                if (pair.A.ShoveRank != rank || pair.B.ShoveRank <= rank || !pair.B.Blocked) continue;
                pair.A.Blocked = true;
                var excess = ExcessOf(pair, rank);
                if (excess > Touch) pair.A.Demands.Add(-pair.Way, excess);
            }
            Vec shove;
            foreach (var body in bodies) if (body.ShoveRank == rank && body.Demands.Take(out shove)) Shift(body, shove);
        }

        /// <summary>Shortens the walks that still lead too far. Returns whether a sweeper's was among them.</summary>
        bool HoldBack()
        {
            var sweeperHeld = false;
            for (var end = 0; end < 2 * pairs.Count; end++)
            {
                var pair = pairs[end / 2].From(end % 2);
                Body pusher = pair.A, body = pair.B;
                double excess = ExcessOf(pair, 0), into = pusher.Move.Dot(pair.Way);
                if (pair.HeftA == 0 || pusher.Rules.Entry.crushes || into <= Touch) continue;
                var part = excess > Touch ? 1 - excess / into : 1;
                if (body.Blocked && body.ShoveRank == 1) part = Math.Min(part, 1 - (body.Strain - 1) / MaxOverstrain);
                // A body that stays this deep is held by something that the world does not know, such as the level's walls.
                if (!pusher.Sweeping && !pusher.Charging) part = Math.Min(part, (1 + pair.Gap / Math.Max(2 * pair.Limit, pusher.MaxDepth)) / MaxOverstrain);
                pusher.Kept = Math.Min(pusher.Kept, Math.Max(part, 0));
                if (part < 1 && pusher.Sweeping) sweeperHeld = true;
            }
            foreach (var body in bodies)
            {
                // A charge has no weight: it throws bodies aside, and shoves only to find the trapped.
                if (body.ShoveRank == 1 && body.Weight == 0)
                {
                    body.ShoveRank = Unreached;
                    body.Move = body.Unshoved;
                }
                body.ShortenMove(lockVertical);
            }
            foreach (var wall in walls.Sweepers) wall.ShortenMove(lockVertical);
            return sweeperHeld;
        }

        /// <summary>How far past the limit A's walk or, past rank 0, its shove takes the pair.</summary>
        static double ExcessOf(Pair pair, int rank)
        {
            double into = pair.A.Move.Dot(pair.Way), against = -pair.B.Move.Dot(pair.Way), excess = into + against - pair.Room;
            if (rank > 0) return pair.A.Weight == 0 ? 0 : Math.Min(excess, (pair.A.Move - pair.A.Unshoved).Dot(pair.Way));
            if (pair.A.Sweeping) return excess;
            if (into <= Touch) return 0;
            // Easing out of a heavy body presses a light one twice as deep into its equals, so the heavy one keeps back.
            excess += pair.HeftA * Math.Min(pair.Room, pair.Limit * pair.B.Strain / 2);
            return against > 0 && pair.HeftB > 0 ? excess * (into / (into + against)) : excess;
        }

        /// <summary>Adds to a body's move as far as walls allow, and returns their answer.</summary>
        Vec Shift(Body body, Vec shove)
        {
            var asked = body.Move + shove;
            body.Move = walls.Confine(body, asked);
            return body.Move - asked;
        }
    }
}
