using Shardwright.Logic;
using UnityEngine;

namespace Shardwright
{
    public static class Conversions
    {
        public static Vec ToVec(this Vector3 v) => new Vec(v.x, v.y, v.z);

        public static Vector3 ToVector3(this Vec v) => new Vector3((float)v.X, (float)v.Y, (float)v.Z);

        /// <summary>From a file's right-handed space to Unity's, or back: glTF importers negate x.</summary>
        public static Vec Mirrored(this Vec v) => new Vec(-v.X, v.Y, v.Z);

        public static Preset ReadPreset(TextAsset file) => Formats.Check(file.name, JsonUtility.FromJson<Preset>(TextOf(file)));

        public static MassTable ReadMassTable(TextAsset file) => Formats.Check(file.name, JsonUtility.FromJson<MassTable>(TextOf(file)));

        static string TextOf(TextAsset file) => file.text.TrimStart('\ufeff');
    }
}
