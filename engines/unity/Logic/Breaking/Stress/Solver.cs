using System;

namespace Shardwright.Logic
{
    /// <summary>Finds how a prop's weight spreads over its bonds, by preconditioned conjugate gradients, a round at a time.</summary>
    class Solver
    {
        const double Tolerance = 1e-5;

        public readonly double[] Motion;
        readonly Preset preset;
        readonly Springs springs;
        readonly Blocks blocks;
        readonly double[] weights, residual, direction, response;
        int[] bearing;
        double missing;

        public Solver(Preset preset)
        {
            this.preset = preset;
            springs = new Springs(preset);
            blocks = new Blocks(springs, preset.bonds.Length);
            var size = 6 * preset.fragments.Length;
            Motion = new double[size];
            weights = new double[size];
            residual = new double[size];
            direction = new double[size];
            response = new double[size];
        }

        /// <summary>Begins a solve from the motion as it is. Returns whether it is solved already.</summary>
        public bool Start(bool[] isFree, int[] bearing, Vec gravity)
        {
            Array.Clear(weights, 0, weights.Length);
            for (var i = 0; i < isFree.Length; i++)
            {
                if (!isFree[i])
                {
                    Array.Clear(Motion, 6 * i, 6);
                    continue;
                }
                var force = preset.fragments[i].mass * gravity;
                Springs.AddTo(weights, 2 * i, force);
                Springs.AddTo(weights, 2 * i + 1, springs.Centres[i].Cross(force));
            }
            this.bearing = bearing;
            blocks.Prepare(isFree, bearing);
            springs.Resist(residual, bearing, Motion);
            for (var i = 0; i < residual.Length; i++) residual[i] = weights[i] - residual[i];
            Array.Clear(direction, 0, direction.Length);
            missing = double.PositiveInfinity;
            return Aim();
        }

        /// <summary>One round. Returns whether it is solved.</summary>
        public bool Improve()
        {
            springs.Resist(response, bearing, direction);
            var stiffness = Inner(direction, response);
            if (!(stiffness > 0)) return true;
            var length = missing / stiffness;
            for (var i = 0; i < Motion.Length; i++)
            {
                Motion[i] += length * direction[i];
                residual[i] -= length * response[i];
            }
            return Aim();
        }

        public Stress StressIn(int bond) => springs.StressIn(bond, Motion);

        bool Aim()
        {
            var guess = blocks.Guess(residual);
            var now = Inner(guess, residual);
            var kept = now / missing;
            for (var i = 0; i < direction.Length; i++) direction[i] = guess[i] + kept * direction[i];
            missing = now;
            return !(missing > Tolerance * Math.Abs(Inner(weights, Motion)));
        }

        static double Inner(double[] a, double[] b)
        {
            double sum = 0;
            for (var i = 0; i < a.Length; i++) sum += a[i] * b[i];
            return sum;
        }
    }
}
