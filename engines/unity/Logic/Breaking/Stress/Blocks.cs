using System;
using System.Collections.Generic;
using System.Linq;

namespace Shardwright.Logic
{
    /// <summary>The solver's preconditioner: the prop, halved again and again into rigid blocks.</summary>
    class Blocks
    {
        const int Halvings = 3, TopWork = 2, MostTopDepth = 7, None = -1;

        class Tier
        {
            public int[] Parents;
            public double[] Springs, Load, Motion;
        }

        readonly Springs springs;
        readonly List<Tier> tiers = new List<Tier>();
        readonly int[] homes;
        readonly Cholesky top;
        readonly double[] topMotion;

        public Blocks(Springs springs, int bondCount)
        {
            this.springs = springs;
            var count = springs.Centres.Length;
            var topDepth = 0;
            while (topDepth < MostTopDepth && 8 * (1 << (3 * topDepth)) <= TopWork * bondCount) topDepth++;
            var depth = topDepth;
            while (2 << (depth + Halvings) <= count) depth += Halvings;
            homes = new int[count];
            Halve(Enumerable.Range(0, count).ToArray(), 0, depth);
            AddTier(new int[count]);
            for (; depth > topDepth; depth -= Halvings) AddTier(Enumerable.Range(0, 1 << depth).Select(i => i >> Halvings).ToArray());
            top = new Cholesky(6 << topDepth);
            topMotion = new double[6 << topDepth];
        }

        public void Prepare(bool[] isFree, int[] bearing)
        {
            var count = top.Size / 6;
            for (var i = 0; i < isFree.Length; i++) tiers[0].Parents[i] = isFree[i] ? homes[i] : None;
            foreach (var tier in tiers) Array.Clear(tier.Springs, 0, tier.Springs.Length);
            var between = new double[Springs.Size * count * count];
            for (var n = 0; n < bearing.Length; n += 3)
            {
                int a = isFree[bearing[n + 1]] ? bearing[n + 1] : None, b = isFree[bearing[n + 2]] ? bearing[n + 2] : None;
                for (var t = 0; t < tiers.Count && a != b; t++)
                {
                    if (a != None) springs.AddTo(tiers[t].Springs, a, bearing[n]);
                    if (b != None) springs.AddTo(tiers[t].Springs, b, bearing[n]);
                    if (a != None) a = tiers[t].Parents[a];
                    if (b != None) b = tiers[t].Parents[b];
                }
                if (a == b) continue;
                var high = Math.Max(a, b);
                springs.AddTo(between, count * high + (a == None || b == None ? high : Math.Min(a, b)), bearing[n]);
            }
            foreach (var tier in tiers) Springs.Invert(tier.Springs);
            FactorTop(between, count);
        }

        /// <summary>The result lasts until the next call.</summary>
        public double[] Guess(double[] load)
        {
            load.CopyTo(tiers[0].Load, 0);
            for (var t = 0; t < tiers.Count; t++)
            {
                var tier = tiers[t];
                var above = t + 1 < tiers.Count ? tiers[t + 1].Load : topMotion;
                Array.Clear(above, 0, above.Length);
                for (var i = 0; i < tier.Parents.Length; i++)
                {
                    if (tier.Parents[i] != None) for (var k = 0; k < 6; k++) above[6 * tier.Parents[i] + k] += tier.Load[6 * i + k];
                }
            }
            top.Solve(topMotion);
            for (var t = tiers.Count - 1; t >= 0; t--)
            {
                var tier = tiers[t];
                var above = t + 1 < tiers.Count ? tiers[t + 1].Motion : topMotion;
                for (var i = 0; i < tier.Parents.Length; i++)
                {
                    for (var k = 0; k < 6; k++) tier.Motion[6 * i + k] = tier.Parents[i] == None ? 0 : above[6 * tier.Parents[i] + k];
                }
                Springs.AddYield(tier.Motion, tier.Springs, tier.Load);
            }
            return tiers[0].Motion;
        }

        void FactorTop(double[] between, int count)
        {
            var matrix = top.Matrix;
            Array.Clear(matrix, 0, matrix.Length);
            for (var a = 0; a < count; a++)
            {
                for (var b = 0; b <= a; b++)
                {
                    if (between[Springs.Size * (count * a + b)] == 0) continue;
                    var spring = Springs.MatrixOf(between, count * a + b);
                    for (var i = 0; i < 6; i++)
                    {
                        for (var j = 0; j < 6; j++)
                        {
                            matrix[top.Size * (6 * a + i) + 6 * a + j] += spring[i, j];
                            if (a == b) continue;
                            matrix[top.Size * (6 * b + i) + 6 * b + j] += spring[i, j];
                            matrix[top.Size * (6 * a + i) + 6 * b + j] -= spring[i, j];
                        }
                    }
                }
            }
            top.Factor();
        }

        void Halve(int[] members, int block, int depth)
        {
            if (depth == 0)
            {
                foreach (var member in members) homes[member] = block;
                return;
            }
            var sorted = Graph.SortedLengthwise(members, springs.Centres);
            Halve(sorted.Take(sorted.Length / 2).ToArray(), 2 * block, depth - 1);
            Halve(sorted.Skip(sorted.Length / 2).ToArray(), 2 * block + 1, depth - 1);
        }

        void AddTier(int[] parents) => tiers.Add(new Tier
        {
            Parents = parents,
            Springs = new double[Springs.Size * parents.Length],
            Load = new double[6 * parents.Length],
            Motion = new double[6 * parents.Length],
        });
    }
}
