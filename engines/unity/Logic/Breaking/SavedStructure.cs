using System;
using System.Linq;

namespace Shardwright.Logic
{
    /// <summary>A structure's state, with the same JSON as in the TypeScript. Store it as it is.</summary>
    [Serializable]
    public class SavedStructure
    {
        public int version, fingerprint, rounds;
        public int[] worn = { }, loose = { }, removed = { };
        public double[] health = { }, gravities = { };
        public bool measured;
        public double waited;

        internal static int FingerprintOf(Graph graph) =>
            (int)graph.Links.Aggregate((long)graph.LinksOf.Length, (hash, link) => (hash * 8191 + 127L * link.A + link.B + 1) % int.MaxValue);

        internal void Check(Graph graph)
        {
            if (version > 1) throw new ArgumentException($"The saved state has version {version}. Update the Shardwright package to restore it.");
            if (version == 1 && fingerprint != FingerprintOf(graph))
            {
                throw new ArgumentException("The saved state is of another preset, or of another export of this one.");
            }
            var isSound = version == 1
                && worn.All(link => link >= 0 && link < graph.Links.Count)
                && health.Length == worn.Length && health.All(left => left >= 0)
                && loose.Concat(removed).All(fragment => fragment >= 0 && fragment < graph.LinksOf.Length)
                && (gravities.Length == 0 || gravities.Length == 6)
                && health.Concat(gravities).Concat(new[] { waited }).All(Structure.IsNumber)
                && rounds >= 0 && rounds <= Weight.LastRound;
            if (!isSound) throw new ArgumentException("The saved state is damaged, or is not what Save gave.");
        }
    }
}
