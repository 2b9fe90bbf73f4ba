using System;

namespace Shardwright.Logic
{
    /// <summary>In doubles, and with the TypeScript's order of operations, so that both give the same bits.</summary>
    public struct Vec
    {
        public double X, Y, Z;

        public Vec(double x, double y, double z)
        {
            X = x;
            Y = y;
            Z = z;
        }

        /// <summary>Point number <paramref name="index"/> of a flat x, y, z list.</summary>
        public static Vec At(double[] list, int index = 0) => new Vec(list[3 * index], list[3 * index + 1], list[3 * index + 2]);

        public static Vec operator +(Vec a, Vec b) => new Vec(a.X + b.X, a.Y + b.Y, a.Z + b.Z);
        public static Vec operator -(Vec a, Vec b) => new Vec(a.X - b.X, a.Y - b.Y, a.Z - b.Z);
        public static Vec operator -(Vec a) => new Vec(-a.X, -a.Y, -a.Z);
        public static Vec operator *(double k, Vec a) => new Vec(k * a.X, k * a.Y, k * a.Z);
        public static Vec operator /(Vec a, double k) => new Vec(a.X / k, a.Y / k, a.Z / k);
        public static Vec Min(Vec a, Vec b) => new Vec(Math.Min(a.X, b.X), Math.Min(a.Y, b.Y), Math.Min(a.Z, b.Z));
        public static Vec Max(Vec a, Vec b) => new Vec(Math.Max(a.X, b.X), Math.Max(a.Y, b.Y), Math.Max(a.Z, b.Z));

        public double Dot(Vec b) => X * b.X + Y * b.Y + Z * b.Z;
        public Vec Cross(Vec b) => new Vec(Y * b.Z - Z * b.Y, Z * b.X - X * b.Z, X * b.Y - Y * b.X);
        public double Length => Math.Sqrt(Dot(this));
        public bool IsZero => X == 0 && Y == 0 && Z == 0;
        public bool IsFinite => Math.Abs(X + Y + Z) < double.PositiveInfinity;
        public bool HasDirection => Length >= 1e-100;

        /// <summary>A vector too short to have a direction stays as it is.</summary>
        public Vec Unit => HasDirection ? this / Length : this;
    }
}
