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

        /// <summary>Turned so that its up lies along z, which 2D ignores.</summary>
        internal Shape FromAbove()
        {
            if (type == "box") return new Shape { type = type, halfExtents = new[] { halfExtents[0], halfExtents[2], halfExtents[1] } };
            if (type != "hull") return new Shape { type = "sphere", radius = radius };
            var turned = new double[points.Length];
            for (var i = 0; i < turned.Length; i++) turned[i] = i % 3 == 0 ? points[i] : i % 3 == 1 ? -points[i + 1] : points[i - 1];
            return new Shape { type = type, points = turned };
        }
    }
}
