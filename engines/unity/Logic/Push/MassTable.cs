// As JsonUtility reads it. It leaves a missing number at its initial value, and a missing list or object may come out
// empty instead of null.
using System;

namespace Shardwright.Logic
{
    [Serializable]
    public class MassTable
    {
        public string format;
        public int version;
        public bool lockVertical = true;
        public double rate;
        public MassClass[] classes = { };
        public PairRule[] pairs = { };
    }

    [Serializable]
    public class MassClass
    {
        public string name;
        public double mass, rate, chargingMass, maxDepth, sidestep;
        public double sidewaysThrow = 1;
        public bool immovable, crushes;
        public Shape shape;
    }

    [Serializable]
    public class PairRule
    {
        public string a, b;
        public double[] shares;
    }

    [Serializable]
    public class Shape
    {
        public string type;
        public double radius, height;
        public double[] halfExtents, points;

        public static bool IsGiven(Shape shape) => !string.IsNullOrEmpty(shape?.type);
    }
}
