using System;
using System.Linq;

namespace Shardwright.Logic
{
    /// <summary>The peaks in a bond, bending included, in Pa.</summary>
    public struct Stress
    {
        public double Tension, Compression, Shear;
    }

    /// <summary>Each bond as a bed of springs, in ten numbers. A fragment's motion or load is six.</summary>
    class Springs
    {
        public const int Size = 10;
        const double RimSquared = 3, LeastSpread = 1e-6;

        public readonly double[] Values;
        public readonly Vec[] Centres;
        readonly Bond[] bonds;
        readonly Vec origin;
        readonly double[] depths;

        public Springs(Preset preset)
        {
            bonds = preset.bonds;
            origin = Vec.At(preset.fragments[0].centerOfMass);
            Centres = preset.fragments.Select(fragment => Vec.At(fragment.centerOfMass) - origin).ToArray();
            Values = new double[Size * bonds.Length];
            depths = new double[bonds.Length];
            for (var index = 0; index < bonds.Length; index++)
            {
                var bond = bonds[index];
                Vec between = Centres[bond.b] - Centres[bond.a], centre = Vec.At(bond.center) - origin;
                depths[index] = Math.Sqrt(between.Dot(between) + bond.area / 100);
                var s = bond.spread;
                double x = centre.X, y = centre.Y, z = centre.Z, least = LeastSpread * bond.area;
                double xx = s[0] + least + x * x, yy = s[1] + least + y * y, zz = s[2] + least + z * z;
                double[] spring = { 1, x, y, z, yy + zz, xx + zz, xx + yy, -s[3] - x * y, -s[4] - x * z, -s[5] - y * z };
                for (var i = 0; i < Size; i++) Values[Size * index + i] = bond.area / depths[index] * spring[i];
            }
        }

        public Stress StressIn(int index, double[] motion)
        {
            var bond = bonds[index];
            var s = bond.spread;
            var normal = Vec.At(bond.normal);
            var turn = Vec.At(motion, 2 * bond.b + 1) - Vec.At(motion, 2 * bond.a + 1);
            var pull = Vec.At(motion, 2 * bond.b) - Vec.At(motion, 2 * bond.a) + turn.Cross(Vec.At(bond.center) - origin);
            var w = normal.Cross(turn);
            var opening = pull.Dot(normal);
            var squares = s[0] * w.X * w.X + s[1] * w.Y * w.Y + s[2] * w.Z * w.Z;
            var products = s[3] * w.X * w.Y + s[4] * w.X * w.Z + s[5] * w.Y * w.Z;
            var bending = Math.Sqrt(RimSquared * Math.Max(0, squares + 2 * products));
            var corner = Math.Sqrt(RimSquared * Math.Max(0, s[0] + s[1] + s[2]));
            var sliding = Math.Sqrt(Math.Max(0, pull.Dot(pull) - opening * opening));
            return new Stress
            {
                Tension = Math.Max(0, bending + opening) / depths[index],
                Compression = Math.Max(0, bending - opening) / depths[index],
                Shear = (sliding + corner * Math.Abs(turn.Dot(normal))) / depths[index],
            };
        }

        /// <summary>Sets the load that holds the fragments at a motion. Each bearing bond is its index, a and b.</summary>
        public void Resist(double[] load, int[] bearing, double[] motion)
        {
            var s = Values;
            Array.Clear(load, 0, load.Length);
            for (var n = 0; n < bearing.Length; n += 3)
            {
                int i = Size * bearing[n], a = 2 * bearing[n + 1], b = 2 * bearing[n + 2];
                Vec u = Vec.At(motion, b) - Vec.At(motion, a), t = Vec.At(motion, b + 1) - Vec.At(motion, a + 1);
                var centre = new Vec(s[i + 1], s[i + 2], s[i + 3]);
                Vec force = s[i] * u + t.Cross(centre), lever = centre.Cross(u);
                var moment = new Vec(
                    lever.X + s[i + 4] * t.X + s[i + 7] * t.Y + s[i + 8] * t.Z,
                    lever.Y + s[i + 7] * t.X + s[i + 5] * t.Y + s[i + 9] * t.Z,
                    lever.Z + s[i + 8] * t.X + s[i + 9] * t.Y + s[i + 6] * t.Z);
                AddTo(load, a, -force);
                AddTo(load, a + 1, -moment);
                AddTo(load, b, force);
                AddTo(load, b + 1, moment);
            }
        }

        public void AddTo(double[] sums, int to, int bond)
        {
            for (var i = 0; i < Size; i++) sums[Size * to + i] += Values[Size * bond + i];
        }

        public static void AddTo(double[] list, int index, Vec v)
        {
            list[3 * index] += v.X;
            list[3 * index + 1] += v.Y;
            list[3 * index + 2] += v.Z;
        }

        public static double[,] MatrixOf(double[] s, int index)
        {
            var i = Size * index;
            double k = s[i], x = s[i + 1], y = s[i + 2], z = s[i + 3];
            return new[,]
            {
                { k, 0, 0, 0, z, -y },
                { 0, k, 0, -z, 0, x },
                { 0, 0, k, y, -x, 0 },
                { 0, -z, y, s[i + 4], s[i + 7], s[i + 8] },
                { z, 0, -x, s[i + 7], s[i + 5], s[i + 9] },
                { -y, x, 0, s[i + 8], s[i + 9], s[i + 6] },
            };
        }

        public static void Invert(double[] s)
        {
            for (var i = 0; i < s.Length; i += Size)
            {
                var k = s[i];
                if (k == 0) continue;
                double x = s[i + 1] / k, y = s[i + 2] / k, z = s[i + 3] / k;
                double xx = s[i + 4] - k * (y * y + z * z), yy = s[i + 5] - k * (x * x + z * z), zz = s[i + 6] - k * (x * x + y * y);
                double xy = s[i + 7] + k * x * y, xz = s[i + 8] + k * x * z, yz = s[i + 9] + k * y * z;
                var determinant = xx * (yy * zz - yz * yz) + xy * (xz * yz - xy * zz) + xz * (xy * yz - xz * yy);
                var scale = determinant > 0 ? 1 / determinant : 0;
                s[i] = 1 / k;
                s[i + 1] = x;
                s[i + 2] = y;
                s[i + 3] = z;
                s[i + 4] = scale * (yy * zz - yz * yz);
                s[i + 5] = scale * (xx * zz - xz * xz);
                s[i + 6] = scale * (xx * yy - xy * xy);
                s[i + 7] = scale * (xz * yz - xy * zz);
                s[i + 8] = scale * (xy * yz - xz * yy);
                s[i + 9] = scale * (xy * xz - xx * yz);
            }
        }

        /// <summary>Adds to the motion how far each inverted spring yields to its load.</summary>
        public static void AddYield(double[] motion, double[] s, double[] load)
        {
            for (int i = 0, j = 0; i < s.Length; i += Size, j += 2)
            {
                Vec centre = new Vec(s[i + 1], s[i + 2], s[i + 3]), force = Vec.At(load, j), m = Vec.At(load, j + 1) - centre.Cross(force);
                var turn = new Vec(
                    s[i + 4] * m.X + s[i + 7] * m.Y + s[i + 8] * m.Z,
                    s[i + 7] * m.X + s[i + 5] * m.Y + s[i + 9] * m.Z,
                    s[i + 8] * m.X + s[i + 9] * m.Y + s[i + 6] * m.Z);
                AddTo(motion, j, s[i] * force - turn.Cross(centre));
                AddTo(motion, j + 1, turn);
            }
        }
    }
}
