using System;
using System.Collections.Generic;

namespace Shardwright.Logic
{
    /// <summary>A class of the mass table, with its defaults filled in.</summary>
    class ClassRules
    {
        const double Ln2 = 0.6931471805599453, Ln2High = 0.6931471803691238, Ln2Low = 1.9082149292705877e-10;

        public readonly MassClass Entry;
        public readonly Shape Shape;
        /// <summary>What pair rules give this class against others.</summary>
        public readonly Dictionary<ClassRules, double> Shares = new Dictionary<ClassRules, double>();
        /// <summary>The part of an overlap that one step takes.</summary>
        public double Easing;
        readonly double rate;

        public ClassRules(MassClass entry, double tableRate, bool topDown)
        {
            if (!(entry.mass > 0)) throw new ArgumentException($"The mass of the class \"{entry.name}\" must be above 0.");
            if (!(entry.rate >= 0 && entry.chargingMass >= 0 && entry.sidewaysThrow >= 0 && entry.maxDepth >= 0 && entry.sidestep >= 0))
                throw new ArgumentException($"The class \"{entry.name}\" has a number below 0.");
            Entry = entry;
            Shape = topDown && Shape.IsGiven(entry.shape) ? entry.shape.FromAbove() : entry.shape;
            rate = entry.rate > 0 ? entry.rate : tableRate;
        }

        public void SetTimeStep(double dt) => Easing = rate > 0 ? 1 - Exp(-rate * dt) : 1;

        /// <summary>Whether a pair rule keeps another class from moving this one. It then passes through an immovable one.</summary>
        public bool Ignores(ClassRules other)
        {
            double share;
            return Shares.TryGetValue(other, out share) && share == 0;
        }

        /// <summary>For x of 0 or less, from arithmetic alone: Math.Exp differs in its last bit between platforms.</summary>
        static double Exp(double x)
        {
            if (x < -745) return 0;
            var halvings = Math.Floor(x / Ln2 + 0.5);
            double rest = x - halvings * Ln2High - halvings * Ln2Low, result = 1;
            for (var term = 13; term > 0; term--) result = 1 + result * rest / term;
            for (var i = 0; i > halvings; i--) result /= 2;
            return result;
        }
    }
}
