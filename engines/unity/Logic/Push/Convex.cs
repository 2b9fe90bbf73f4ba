using System;

namespace Shardwright.Logic
{
    /// <summary>A shape in place: the hull of a few points, its core, grown by a radius.</summary>
    public class Convex
    {
        const double Straight = 1e-12;

        public Vec Position { get; internal set; }
        internal readonly double Radius, Reach;
        internal readonly bool Planar;
        /// <summary>The core about the position, rotated.</summary>
        internal readonly Vec[] Points;
        /// <summary>The box round the core: its middle, from the position, and half its size.</summary>
        internal Vec Middle, Half;
        /// <summary>Whether the core is that very box.</summary>
        internal bool Aligned;
        readonly string type;
        readonly Vec[] unrotated;

        internal Convex(Shape shape, bool planar)
        {
            type = shape.type;
            Planar = planar;
            Radius = type == "sphere" || type == "capsule" ? shape.radius : 0;
            unrotated = CoreOf(shape);
            Points = new Vec[unrotated.Length];
            foreach (var point in unrotated) Reach = Math.Max(Reach, point.Length);
            Reach += Radius;
            if (!(Reach > 0 && Reach < double.PositiveInfinity && Radius >= 0)) throw new ArgumentException($"A {type} needs a finite size above 0.");
            Rotate(0, 0, 0, 1);
        }

        internal Bounds Bounds => new Bounds { Middle = Position + Middle, Half = Half, Radius = Radius };

        /// <summary>Sets its rotation to a quaternion.</summary>
        public void Rotate(double x, double y, double z, double w)
        {
            var s = 2 / (x * x + y * y + z * z + w * w);
            if (!(s > 0 && s < double.PositiveInfinity)) throw new ArgumentException("A rotation needs a finite quaternion that is not all zeros.");
            var rowX = new Vec(1 - s * (y * y + z * z), s * (x * y - z * w), s * (x * z + y * w));
            var rowY = new Vec(s * (x * y + z * w), 1 - s * (x * x + z * z), s * (y * z - x * w));
            var rowZ = new Vec(s * (x * z - y * w), s * (y * z + x * w), 1 - s * (x * x + y * y));
            Vec low = default(Vec), high = default(Vec);
            for (var i = 0; i < Points.Length; i++)
            {
                Points[i] = new Vec(rowX.Dot(unrotated[i]), rowY.Dot(unrotated[i]), Planar ? 0 : rowZ.Dot(unrotated[i]));
                low = i == 0 ? Points[i] : Vec.Min(low, Points[i]);
                high = i == 0 ? Points[i] : Vec.Max(high, Points[i]);
            }
            Middle = (low + high) / 2;
            Half = (high - low) / 2;
            // A unit vector lies along an axis when its parts add up to 1.
            var straightX = Math.Abs(rowX.X) + Math.Abs(rowY.X) + Math.Abs(rowZ.X) < 1 + Straight;
            var straightY = Math.Abs(rowX.Y) + Math.Abs(rowY.Y) + Math.Abs(rowZ.Y) < 1 + Straight;
            Aligned = Points.Length == 1 || (straightY && (type == "capsule" || (type == "box" && straightX)));
        }

        static Vec[] CoreOf(Shape shape)
        {
            switch (shape.type)
            {
                case "sphere":
                    return new Vec[1];
                case "capsule":
                    var y = shape.height / 2 - shape.radius;
                    return y <= 0 ? new Vec[1] : new[] { new Vec(0, -y, 0), new Vec(0, y, 0) };
                case "box":
                    var half = Vec.At(shape.halfExtents);
                    var corners = new Vec[8];
                    for (var i = 0; i < 8; i++) corners[i] = new Vec((i & 1) == 0 ? -half.X : half.X, (i & 2) == 0 ? -half.Y : half.Y, (i & 4) == 0 ? -half.Z : half.Z);
                    return corners;
                case "hull":
                    var points = new Vec[shape.points.Length / 3];
                    for (var i = 0; i < points.Length; i++) points[i] = Vec.At(shape.points, i);
                    return points;
                default:
                    throw new ArgumentException("A shape is a sphere, a capsule, a box or a hull.");
            }
        }
    }

    /// <summary>A box along the axes, grown by a radius.</summary>
    struct Bounds
    {
        public Vec Middle, Half;
        public double Radius;

        public bool Meets(Bounds other)
        {
            var radius = Radius + other.Radius;
            return Math.Abs(Middle.X - other.Middle.X) <= Half.X + other.Half.X + radius
                && Math.Abs(Middle.Y - other.Middle.Y) <= Half.Y + other.Half.Y + radius
                && Math.Abs(Middle.Z - other.Middle.Z) <= Half.Z + other.Half.Z + radius;
        }

        public Vec Extent => Half + new Vec(Radius, Radius, Radius);
    }
}
