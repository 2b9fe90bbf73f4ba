// The files as JsonUtility reads them. It leaves a missing number at its initial value, and a missing list or object
// may come out empty instead of null.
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
        public double mass, rate, chargingMass;
        public double sidewaysThrow = 1;
        public bool immovable;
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

    public static class Formats
    {
        public static MassTable Check(string name, MassTable table)
        {
            Check(name, "shardwright.masses", table?.format, table?.version);
            return table;
        }

        public static Preset Check(string name, Preset preset)
        {
            Check(name, "shardwright.fracture", preset?.format, preset?.version);
            return preset;
        }

        static void Check(string name, string wanted, string format, int? version)
        {
            if (format != wanted) throw new FormatException($"{name} is not a \"{wanted}\" file. Choose one that Shardwright saved.");
            if (version != 1) throw new FormatException($"{name} has format version {version}. Update the Shardwright package to open it.");
        }
    }
}
