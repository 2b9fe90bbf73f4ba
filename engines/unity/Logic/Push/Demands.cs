using System;

namespace Shardwright.Logic
{
    /// <summary>Gathers the distances that a body must go in several directions at once, in any order, and finds one move.</summary>
    struct Demands
    {
        const double Lift = 256, MaxStretch = 4;

        Vec sum;
        double squares;

        public void Add(Vec direction, double distance)
        {
            sum += Exact.Round(distance * direction);
            squares += Exact.Round(Lift * distance * distance);
        }

        /// <summary>Finds the move along their sum that meets them on average, and forgets them. Returns false if there were none.</summary>
        public bool Take(out Vec move)
        {
            var any = squares != 0;
            move = any ? Math.Min(squares / Lift / sum.Dot(sum), MaxStretch) * sum : default(Vec);
            this = default(Demands);
            return any;
        }
    }

    /// <summary>Rounds to 2^-40. Sums of such numbers are exact, whatever their order.</summary>
    static class Exact
    {
        const double Rounder = 6144;

        public static double Round(double value) => (double)(value + Rounder) - Rounder;
        public static Vec Round(Vec v) => new Vec(Round(v.X), Round(v.Y), Round(v.Z));
    }
}
