using System;

namespace Shardwright.Logic
{
    /// <summary>Solves a small symmetric system exactly, in place. Fill the lower half of the matrix, then factor it.</summary>
    class Cholesky
    {
        const double Lost = 1e-13;

        public readonly int Size;
        public readonly double[] Matrix;
        readonly int[] first;

        public Cholesky(int size)
        {
            Size = size;
            Matrix = new double[size * size];
            first = new int[size];
        }

        public void Factor()
        {
            for (var i = 0; i < Size; i++)
            {
                var row = Size * i;
                first[i] = 0;
                while (first[i] < i && Matrix[row + first[i]] == 0) first[i]++;
                for (var j = first[i]; j <= i; j++)
                {
                    var other = Size * j;
                    var sum = Matrix[row + j];
                    for (var k = Math.Max(first[i], first[j]); k < j; k++) sum -= Matrix[row + k] * Matrix[other + k];
                    if (j < i) Matrix[row + j] = sum * Matrix[other + j];
                    else Matrix[row + i] = sum > Lost * Matrix[row + i] ? 1 / Math.Sqrt(sum) : 0;
                }
            }
        }

        public void Solve(double[] x)
        {
            for (var i = 0; i < Size; i++)
            {
                var sum = x[i];
                for (var k = first[i]; k < i; k++) sum -= Matrix[Size * i + k] * x[k];
                x[i] = sum * Matrix[Size * i + i];
            }
            for (var i = Size - 1; i >= 0; i--)
            {
                var value = x[i] *= Matrix[Size * i + i];
                for (var k = first[i]; k < i; k++) x[k] -= Matrix[Size * i + k] * value;
            }
        }
    }
}
