using System;
using System.Collections.Generic;

namespace Shardwright.Logic
{
    /// <summary>A hashed grid of bodies of about one size. Each lies in the cell of its middle, and none is larger than a cell.</summary>
    class Grid
    {
        struct Entry
        {
            public Bounds Bounds;
            /// <summary>Its cell's key, and the entry before it in the same bucket or -1.</summary>
            public int Key, Previous;
        }

        public readonly List<Body> Bodies = new List<Body>();
        Entry[] entries = new Entry[4];
        /// <summary>The last entry of each bucket, or -1.</summary>
        int[] buckets = new int[8];
        /// <summary>The size of a cell, and the range of the bodies' middles.</summary>
        Vec cell, low, high;

        public void Build(double growth)
        {
            if (Bodies.Count == 0) return;
            while (entries.Length < Bodies.Count) entries = new Entry[2 * entries.Length];
            if (buckets.Length != 2 * entries.Length) buckets = new int[2 * entries.Length];
            cell = new Vec(1e-6, 1e-6, 1e-6);
            low = high = Bodies[0].Grown(growth).Middle;
            for (var i = 0; i < Bodies.Count; i++)
            {
                var bounds = entries[i].Bounds = Bodies[i].Grown(growth);
                cell = Vec.Max(cell, 2 * bounds.Extent);
                low = Vec.Min(low, bounds.Middle);
                high = Vec.Max(high, bounds.Middle);
            }
            for (var i = 0; i < buckets.Length; i++) buckets[i] = -1;
            for (var i = 0; i < Bodies.Count; i++)
            {
                var at = CellOf(entries[i].Bounds.Middle);
                var bucket = (entries[i].Key = KeyOf(at.X, at.Y, at.Z)) & (buckets.Length - 1);
                entries[i].Previous = buckets[bucket];
                buckets[bucket] = i;
            }
        }

        /// <summary>Appends the bodies whose bounds meet the query, from index <paramref name="first"/> on.</summary>
        public void Collect(Bounds query, int first, List<Body> found)
        {
            if (Bodies.Count <= first) return;
            var reach = query.Extent + cell / 2;
            Vec from = CellOf(Vec.Max(query.Middle - reach, low)), to = CellOf(Vec.Min(query.Middle + reach, high));
            var span = to - from + new Vec(1, 1, 1);
            if (span.X <= 0 || span.Y <= 0 || span.Z <= 0) return;
            if (span.X * span.Y * span.Z > Bodies.Count)
            {
                for (var i = first; i < Bodies.Count; i++) if (entries[i].Bounds.Meets(query)) found.Add(Bodies[i]);
                return;
            }
            for (var y = 0; y < span.Y; y++)
            for (var z = 0; z < span.Z; z++)
            for (var x = 0; x < span.X; x++)
            {
                var key = KeyOf(from.X + x, from.Y + y, from.Z + z);
                for (var i = buckets[key & (buckets.Length - 1)]; i >= first; i = entries[i].Previous)
                {
                    if (entries[i].Key == key && entries[i].Bounds.Meets(query)) found.Add(Bodies[i]);
                }
            }
        }

        Vec CellOf(Vec point) => new Vec(Math.Floor((point.X - low.X) / cell.X), Math.Floor((point.Y - low.Y) / cell.Y), Math.Floor((point.Z - low.Z) / cell.Z));

        static int KeyOf(double x, double y, double z) => unchecked((int)((long)x + (long)y * 0x2c1b3c6d + (long)z * 0x297a2d39));
    }
}
