using System;
using System.Linq;
using Shardwright.Logic;
using UnityEngine;

namespace Shardwright
{
    /// <summary>Of fragments joined into one body, in its own axes, after a scale that may stretch or mirror them.</summary>
    class MassProperties
    {
        static readonly Vector3[] Axes = { new Vector3(1, 0, 0), new Vector3(0, 1, 0), new Vector3(0, 0, 1) };

        public readonly float Mass;
        /// <summary>The centre of mass in the preset's own space.</summary>
        public readonly Vec Centre;
        /// <summary>The principal moments, about the axes of Frame.</summary>
        public readonly Vector3 Inertia;
        public readonly Quaternion Frame = Quaternion.identity;

        /// <summary>Second moments, unlike inertia, follow any scale.</summary>
        readonly double[,] second = new double[3, 3];

        public MassProperties(Fragment[] fragments, Vector3 scale)
        {
            var mass = fragments.Sum(fragment => fragment.mass);
            var growth = Math.Abs(scale.x * scale.y * scale.z);
            Mass = (float)mass * growth;
            foreach (var fragment in fragments) Centre += fragment.mass / mass * Vec.At(fragment.centerOfMass);

            var stretch = new[] { -scale.x, scale.y, scale.z };
            foreach (var fragment in fragments)
            {
                var own = fragment.inertia;
                var away = Vec.At(fragment.centerOfMass) - Centre;
                var offset = new[] { away.X, away.Y, away.Z };
                for (var i = 0; i < 3; i++)
                {
                    for (var j = 0; j < 3; j++)
                    {
                        // The preset lists xx, yy, zz, xy, xz, yz.
                        var aboutItself = i == j ? (own[0] + own[1] + own[2]) / 2 - own[i] : -own[2 + i + j];
                        second[i, j] += growth * stretch[i] * stretch[j] * (aboutItself + fragment.mass * offset[i] * offset[j]);
                    }
                }
            }

            // Jacobi's method: turn the frame about each axis in turn, until the tensor is diagonal in it.
            for (var step = 0; step < 12; step++)
            {
                int i = (step + 1) % 3, j = (step + 2) % 3;
                var angle = Math.Atan(2 * Entry(i, j) / (Entry(i, i) - Entry(j, j))) / 2;
                if (!double.IsNaN(angle)) Frame *= Quaternion.AngleAxis((float)(angle * 180 / Math.PI), Axes[step % 3]);
            }
            Inertia = new Vec(Entry(1, 1) + Entry(2, 2), Entry(0, 0) + Entry(2, 2), Entry(0, 0) + Entry(1, 1)).ToVector3();
        }

        double Entry(int row, int column)
        {
            Vector3 u = Frame * Axes[row], v = Frame * Axes[column];
            var sum = 0.0;
            for (var i = 0; i < 3; i++) for (var j = 0; j < 3; j++) sum += u[i] * second[i, j] * v[j];
            return sum;
        }
    }
}
