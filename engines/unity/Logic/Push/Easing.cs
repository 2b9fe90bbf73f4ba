using System;
using System.Collections.Generic;

namespace Shardwright.Logic
{
    /// <summary>Works out how movable bodies ease each other apart. Every overlap is measured before anyone is moved.</summary>
    class Easing
    {
        const double Stiffness = 6;

        readonly Neighbours neighbours;
        readonly bool lockVertical;
        readonly Action<Body, Body> visitPair, visitStackedPair;
        bool stacked;

        public Easing(Neighbours neighbours, bool lockVertical)
        {
            this.neighbours = neighbours;
            this.lockVertical = lockVertical;
            visitPair = VisitPair;
            visitStackedPair = VisitStackedPair;
        }

        /// <summary>Sets each body's Push.</summary>
        public void FindPushes(List<Body> bodies)
        {
            foreach (var body in bodies)
            {
                body.Push = default(Vec);
                body.Load = body.Limit = body.SpotRank = 0;
            }
            stacked = false;
            neighbours.ForEachPair(visitPair);
            if (stacked) neighbours.ForEachPair(visitStackedPair);
            // Many overlaps at once would overshoot, which is jitter, or add up, which is a fling.
            foreach (var body in bodies)
            {
                if (body.Push.Length > 0) body.Push /= Math.Max(Math.Max(1, body.Load), body.Push.Length / body.Limit);
            }
        }

        void VisitPair(Body a, Body b)
        {
            var contact = Measure(a, b);
            if (!contact.Overlaps) return;
            if (ShareSpot(a, b))
            {
                b.SpotRank++;
                stacked = true;
            }
            else Divide(a, b, contact);
        }

        /// <summary>Three or more on one spot would all part along x. They part as if they stood on scattered points instead.</summary>
        void VisitStackedPair(Body a, Body b)
        {
            if (!ShareSpot(a, b)) return;
            var contact = Measure(a, b);
            if (!contact.Overlaps) return;
            if (b.SpotRank > 1 && b.SpotRank != a.SpotRank && !(a.Planar && lockVertical))
            {
                // The R2 sequence, which covers a square evenly.
                var across = b.SpotRank * 0.7548776662466927 % 1 - a.SpotRank * 0.7548776662466927 % 1;
                var along = b.SpotRank * 0.5698402909980532 % 1 - a.SpotRank * 0.5698402909980532 % 1;
                contact.Direction = new Vec(-across, a.Planar ? along : 0, a.Planar ? 0 : along).Unit;
            }
            Divide(a, b, contact);
        }

        Separation Measure(Body a, Body b) => neighbours.Measure(a, b, a.Change, b.Change);

        bool ShareSpot(Body a, Body b)
        {
            var offset = b.Bounds.Middle - a.Bounds.Middle + (b.Change - a.Change);
            return offset.X == 0 && offset.Z == 0 && (lockVertical || offset.Y == 0);
        }

        void Divide(Body a, Body b, Separation contact)
        {
            var past = Math.Max(contact.Depth - Math.Min(a.MaxDepth, b.MaxDepth), 0);
            var walked = a.Charging || b.Charging ? 0 : Math.Max(a.Walk.Dot(contact.Direction), 0) + Math.Max(-b.Walk.Dot(contact.Direction), 0);
            Give(b, a, contact, past, walked);
            Give(a, b, new Separation(-contact.Direction, contact.Depth), past, walked);
        }

        void Give(Body body, Body pusher, Separation contact, double past, double walked)
        {
            double share = body.ShareAgainst(pusher), easing = body.Rules.Easing;
            if (share == 0) return;
            // No more than was walked, so that bodies that start inside each other part with no jump.
            var extra = Math.Min(Math.Min(Stiffness * easing, 1 - easing) * past, walked);
            var part = new Separation(contact.Direction, contact.Depth * easing + extra);
            if (pusher.Charging) part = ThrowAside(body, pusher, part);
            body.Push += Exact.Round(part.Depth * share * part.Direction);
            body.Load += Exact.Round((extra > 0 ? easing + extra / past : easing) * share);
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
    }
}
