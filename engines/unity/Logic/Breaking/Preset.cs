// As JsonUtility reads it. It leaves a missing number at its initial value, and a missing list or object may come out
// empty instead of null.
using System;

namespace Shardwright.Logic
{
    [Serializable]
    public class Preset
    {
        public string format;
        public int version;
        public string model, intact, material;
        public double bondStrength, impulse, explosionForce, friction, bounce, debrisLifetime;
        /// <summary>Below zero in a preset that bears no weight.</summary>
        public double stress = -1;
        public Impact[] impacts = { };
        public Fragment[] fragments = { };
        public Bond[] bonds = { };
        public Cluster[] clusters = { };
        public StaticPart[] statics = { };
    }

    [Serializable]
    public class Impact
    {
        public double[] point;
    }

    [Serializable]
    public class Fragment
    {
        public string node, material;
        public double volume, mass, support, bondStrength;
        public double[] centerOfMass, inertia;
        public bool anchored, chip;
        public Hull[] colliders = { };
    }

    [Serializable]
    public class Bond
    {
        public int a, b;
        public double area;
        public double strength = 1;
        public double[] center, normal, spread;
    }

    [Serializable]
    public class Cluster
    {
        public int level;
        public int[] fragments = { };
    }

    [Serializable]
    public class StaticPart
    {
        public string node;
        public Hull[] colliders = { };
    }

    [Serializable]
    public class Hull
    {
        public double[] points;
    }
}
