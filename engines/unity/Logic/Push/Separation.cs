using System;

namespace Shardwright.Logic
{
    /// <summary>The shortest move that takes one shape out of another. A negative depth is the gap between them.</summary>
    public struct Separation
    {
        /// <summary>Shapes that overlap by no more than this many metres only touch.</summary>
        public const double Touch = 1e-7;
        /// <summary>A surface holds a body up if its normal points up by this much.</summary>
        internal const double Ground = 0.5;
        const double Tie = 1e-12, Level = 1e-4, Crossing = 1e-9;

        public Vec Direction;
        public double Depth;

        internal Separation(Vec direction, double depth)
        {
            Direction = direction;
            Depth = depth;
        }

        public bool Overlaps => Depth > Touch;

        /// <summary>The move is <paramref name="b"/>'s, where Physics.ComputePenetration gives the first collider's.</summary>
        internal static Separation Of(Convex a, Convex b, bool horizontal = false)
        {
            if (a.Aligned && b.Aligned) return OfAligned(a, b, b.Position - a.Position, horizontal);
            // Rounding must not depend on which shape comes first.
            Vec p = a.Position, q = b.Position;
            if (p.X != q.X ? p.X > q.X : p.Y != q.Y ? p.Y > q.Y : p.Z > q.Z)
            {
                var reverse = Of(b, a, horizontal);
                return new Separation(-reverse.Direction, reverse.Depth);
            }
            var free = a.Radius > 0 && b.Radius > 0 ? OfSegments(a, b) : Expansion.Separate(a, b, false);
            if (!horizontal || !free.Overlaps) return free;
            if (Math.Abs(free.Direction.Y) > Level) return Expansion.Separate(a, b, true);
            return new Separation(new Vec(free.Direction.X, 0, free.Direction.Z).Unit, free.Depth);
        }

        /// <summary>Two boxes with rounded edges are as a point against one such box of their summed size.</summary>
        internal static Separation OfAligned(Convex a, Convex b, Vec offset, bool horizontal)
        {
            var half = a.Half + b.Half;
            var gaps = new Vec(Math.Abs(offset.X), Math.Abs(offset.Y), Math.Abs(offset.Z)) - half;
            if (a.Planar) gaps.Z = double.NegativeInfinity;
            var radius = a.Radius + b.Radius;
            if (horizontal)
            {
                if (gaps.Y >= radius - Touch) return new Separation(new Vec(0, offset.Y > 0 ? 1 : -1, 0), 0);
                if (gaps.Y > 0) radius = Math.Sqrt(radius * radius - gaps.Y * gaps.Y);
                gaps.Y = double.NegativeInfinity;
            }
            var way = Vec.Max(gaps, default(Vec));
            var gap = way.Length;
            if (gap > 0) way /= gap;
            else if (gaps.X >= gaps.Y - Tie && gaps.X >= gaps.Z - Tie) { gap = gaps.X; way.X = 1; }
            else if (gaps.Y >= gaps.Z - Tie) { gap = gaps.Y; way.Y = 1; }
            else { gap = gaps.Z; way.Z = 1; }
            return new Separation(new Vec(offset.X > 0 ? way.X : -way.X, offset.Y > 0 ? way.Y : -way.Y, offset.Z > 0 ? way.Z : -way.Z), radius - gap);
        }

        /// <summary>Spheres and capsules at any angle: along the shortest line between their cores.</summary>
        static Separation OfSegments(Convex a, Convex b)
        {
            Vec halfA = a.Points[a.Points.Length - 1], halfB = b.Points[b.Points.Length - 1], offset = b.Position - a.Position;
            double aa = halfA.Dot(halfA), bb = halfB.Dot(halfB), ab = halfA.Dot(halfB), ao = halfA.Dot(offset), bo = halfB.Dot(offset);
            var skew = aa * bb - ab * ab;
            var s = skew > 1e-14 * aa * bb ? Clamp((ao * bb - bo * ab) / skew) : 0;
            var t = bb > 0 ? Clamp((s * ab - bo) / bb) : 0;
            s = aa > 0 ? Clamp((t * ab + ao) / aa) : 0;
            var line = offset + t * halfB - s * halfA;
            var best = new Separation(line.Unit, -line.Length);
            if (line.Length <= Crossing)
            {
                // Cores that cross part at right angles to one of them or, in 3D, to both.
                best.Depth = double.PositiveInfinity;
                best.Try(new Vec(-1, 0, 0), offset, halfA, halfB);
                if (!a.Planar) best.Try(halfA.Cross(halfB), offset, halfA, halfB);
                best.Try(new Vec(0, 0, 1).Cross(halfA), offset, halfA, halfB);
                best.Try(new Vec(0, 0, 1).Cross(halfB), offset, halfA, halfB);
            }
            best.Depth += a.Radius + b.Radius;
            return best;
        }

        void Try(Vec axis, Vec offset, Vec halfA, Vec halfB)
        {
            if (!axis.HasDirection) return;
            var normal = axis.Unit;
            var along = normal.Dot(offset);
            var depth = Math.Abs(normal.Dot(halfA)) + Math.Abs(normal.Dot(halfB)) - Math.Abs(along);
            if (depth < Depth) this = new Separation(along < 0 ? -normal : normal, depth);
        }

        static double Clamp(double value) => Math.Max(-1, Math.Min(1, value));
    }
}
