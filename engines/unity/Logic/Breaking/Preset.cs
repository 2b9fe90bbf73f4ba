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
        public string model, intact;
        public double bondStrength, impulse, explosionForce, friction, bounce, debrisLifetime;
        public Impact[] impacts = { };
        public Fragment[] fragments = { };
        public Bond[] bonds = { };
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
        public string node;
        public double mass, support, bondStrength;
        public double[] centerOfMass;
        public bool anchored;
        public Hull[] colliders = { };
    }

    [Serializable]
    public class Bond
    {
        public int a, b;
        public double area;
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
