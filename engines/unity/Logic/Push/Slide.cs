using System;
using System.Collections.Generic;

namespace Shardwright.Logic
{
    /// <summary>Takes a body from where it settled to its position, sliding along the obstacles in its way, and out of them all.</summary>
    struct Slide
    {
        /// <summary>The part of its thickness that a body may sink into an obstacle, and still be sure to come out where it went in.</summary>
        const double Sink = 0.25;
        const int MaxStretches = 16, MaxEscapes = 12;

        Body body;
        List<Body> obstacles;
        Vec remaining;

        /// <summary>Holds every place that the slide can take the body through.</summary>
        public static Bounds PathOf(Body body)
        {
            var move = body.Position - body.Settled;
            var path = body.Bounds;
            path.Middle -= move / 2;
            path.Radius += move.Length / 2 + body.Thickness / 2;
            return path;
        }

        public static void Run(Body body, List<Body> obstacles)
        {
            if (obstacles.Count > 0) new Slide { body = body, obstacles = obstacles, remaining = body.Position - body.Settled }.Run();
        }

        void Run()
        {
            var start = body.Settled;
            for (var stretch = 0; stretch < MaxStretches; stretch++)
            {
                var end = body.Position;
                body.Position = start;
                var arrived = Advance();
                // A move that meets nothing ends exactly where it was sent.
                if (arrived && stretch == 0) body.Position = end;
                if (!Escape())
                {
                    // The gap ahead is too narrow. A body that came from open space goes back there.
                    end = body.Position;
                    body.Position = start;
                    if (!FindDeepest().Overlaps) return;
                    body.Position = end;
                }
                if (arrived) return;
                start = body.Position;
            }
        }

        /// <summary>Moves as far as is sure to cross no obstacle. Returns whether that was all the way.</summary>
        bool Advance()
        {
            double share = 1;
            foreach (var obstacle in obstacles)
            {
                if (body.Rules.Ignores(obstacle.Rules)) continue;
                var contact = Separation.Of(obstacle, body);
                var approach = -contact.Direction.Dot(remaining);
                var room = Math.Max(Sink * body.Thickness - contact.Depth, 0);
                if (approach > room + Separation.Touch) share = Math.Min(share, room / approach);
            }
            body.Position += share * remaining;
            remaining = (1 - share) * remaining;
            return share == 1;
        }

        /// <summary>Puts the body out of every obstacle, the deepest first. Returns false if there is no room for it.</summary>
        bool Escape()
        {
            var surface = default(Vec);
            for (var attempt = 0; attempt < MaxEscapes; attempt++)
            {
                var deepest = FindDeepest();
                if (!deepest.Overlaps) return true;
                if (deepest.Direction.Y >= Separation.Ground) body.Grounded = true;
                // In a wedge, leaving one face straight would enter the other again: go along that other face instead.
                var facing = Math.Min(deepest.Direction.Dot(surface), 0);
                var way = deepest.Direction - facing * surface;
                var opening = 1 - facing * facing;
                if (facing < 0 && deepest.Depth >= Math.Sqrt(Math.Max(opening, 0)) * body.Thickness)
                {
                    // Between two faces that it can't leave, it rests midway.
                    body.Position += deepest.Depth / 2 * deepest.Direction;
                    return false;
                }
                body.Position += deepest.Depth / opening * way;
                remaining -= Math.Min(deepest.Direction.Dot(remaining), 0) / opening * way;
                surface = deepest.Direction;
            }
            return false;
        }

        Separation FindDeepest()
        {
            var deepest = default(Separation);
            var serial = 0;
            foreach (var obstacle in obstacles)
            {
                if (body.Rules.Ignores(obstacle.Rules)) continue;
                var contact = Separation.Of(obstacle, body);
                if (contact.Depth < deepest.Depth || (contact.Depth == deepest.Depth && obstacle.Serial > serial)) continue;
                serial = obstacle.Serial;
                deepest = contact;
            }
            return deepest;
        }
    }
}
