using System.Collections.Generic;
using System.Linq;

namespace Shardwright.Logic
{
    public static class Variants
    {
        /// <summary>
        /// The index of the baked variant whose impact lies nearest a point in the presets' own space. Variants baked for
        /// one impact with several seeds tie, and <paramref name="roll"/>, from 0 to 1, chooses among them.
        /// </summary>
        public static int Nearest(IReadOnlyList<Preset> variants, Vec point, double roll = 0)
        {
            var distances = variants
                .Select(variant => variant.impacts.Select(impact => Vec.At(impact.point) - point).Select(offset => offset.Dot(offset)))
                .Select(squares => squares.DefaultIfEmpty(double.PositiveInfinity).Min())
                .ToList();
            var least = distances.Min();
            var nearest = Enumerable.Range(0, distances.Count).Where(index => distances[index] == least).ToList();
            return nearest[(int)(roll * nearest.Count) % nearest.Count];
        }
    }
}
