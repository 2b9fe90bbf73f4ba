using System;

namespace Shardwright.Logic
{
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
