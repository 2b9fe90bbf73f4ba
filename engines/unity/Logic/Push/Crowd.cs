using System;

namespace Shardwright.Logic
{
    /// <summary>Works out how movable bodies push each other. Every overlap is measured before anyone is moved.</summary>
    class Crowd
    {
        /// <summary>Adding and taking away this rounds a number to 2^-40. Sums of such numbers are exact, whatever their order.</summary>
        const double Rounder = 6144;

        readonly BroadPhase movers;
        readonly bool lockVertical;
        readonly Action<Body, Body> visitPair, visitStackedPair;
        bool stacked;

        public Crowd(BroadPhase movers, bool lockVertical)
        {
            this.movers = movers;
            this.lockVertical = lockVertical;
            visitPair = VisitPair;
            visitStackedPair = VisitStackedPair;
        }

        /// <summary>Sets each body's Push.</summary>
        public void FindPushes()
        {
            foreach (var body in movers.Bodies)
            {
                body.Push = default(Vec);
                body.Load = body.Limit = body.Rank = 0;
            }
            movers.Build();
            stacked = false;
            movers.ForEachPair(visitPair);
            if (stacked) movers.ForEachPair(visitStackedPair);
            // Many overlaps at once would overshoot, which is jitter, or add up, which is a fling.
            foreach (var body in movers.Bodies)
            {
                if (body.Push.Length > 0) body.Push /= Math.Max(Math.Max(1, body.Load), body.Push.Length / body.Limit);
            }
        }

        void VisitPair(Body a, Body b)
        {
            var contact = Separation.Of(a, b, lockVertical);
            if (!contact.Overlaps) return;
            if (ShareSpot(a, b))
            {
                b.Rank++;
                stacked = true;
            }
            else Divide(a, b, contact);
        }

        /// <summary>Three or more on one spot would all part along x. They part as if they stood on scattered points instead.</summary>
        void VisitStackedPair(Body a, Body b)
        {
            if (!ShareSpot(a, b)) return;
            var contact = Separation.Of(a, b, lockVertical);
            if (!contact.Overlaps) return;
            if (b.Rank > 1 && b.Rank != a.Rank && !(a.Planar && lockVertical))
            {
                // The R2 sequence, which covers a square evenly.
                var across = b.Rank * 0.7548776662466927 % 1 - a.Rank * 0.7548776662466927 % 1;
                var along = b.Rank * 0.5698402909980532 % 1 - a.Rank * 0.5698402909980532 % 1;
                contact.Direction = new Vec(-across, a.Planar ? along : 0, a.Planar ? 0 : along).Unit;
            }
            Divide(a, b, contact);
        }

        bool ShareSpot(Body a, Body b)
        {
            var offset = b.Bounds.Middle - a.Bounds.Middle;
            return offset.X == 0 && offset.Z == 0 && (lockVertical || offset.Y == 0);
        }

        void Divide(Body a, Body b, Separation contact)
        {
            Give(b, a, contact.Direction, contact.Depth);
            Give(a, b, -contact.Direction, contact.Depth);
        }

        void Give(Body body, Body pusher, Vec direction, double depth)
        {
            double share;
            if (!body.Rules.Shares.TryGetValue(pusher.Rules, out share)) share = 1 / (1 + body.Mass / pusher.Mass);
            if (share == 0) return;
            var part = new Separation(direction, depth * body.Rules.Easing);
            if (pusher.Charging) part = ThrowAside(body, pusher, part);
            var move = part.Depth * share * part.Direction;
            body.Push += new Vec(Round(move.X), Round(move.Y), Round(move.Z));
            body.Load += Round(body.Rules.Easing * share);
            body.Limit = Math.Max(body.Limit, part.Depth);
        }

        /// <summary>Turns the part of a push that runs along the charger's path to the side of that path.</summary>
        Separation ThrowAside(Body body, Body charger, Separation push)
        {
            var heading = charger.Position - charger.Settled;
            if (lockVertical || !body.Planar) heading.Y = 0;
            if (!heading.HasDirection) return push;
            heading = heading.Unit;
            var ahead = push.Direction.Dot(heading);
            if (ahead <= 0) return push;
            // In 2D under the lock there is no side to go to, so the charger passes through.
            var side = new Vec(0, body.Planar ? 0 : 1, body.Planar && !lockVertical ? 1 : 0).Cross(heading);
            if (side.Dot(body.Position - charger.Position) < 0) side = -side;
            var thrown = ahead * charger.Rules.Entry.sidewaysThrow;
            var way = push.Direction + (thrown * side - Math.Min(ahead, thrown) * heading);
            return new Separation(way.Unit, push.Depth * way.Length);
        }

        static double Round(double value) => (double)(value + Rounder) - Rounder;
    }
}
