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

        /// <summary>From the world to a preset's own space, as a prop or a piece of it lies.</summary>
        internal static Vec ToPreset(this Transform frame, Vector3 point) => frame.InverseTransformPoint(point).ToVec().Mirrored();

        internal static Vec WayToPreset(this Transform frame, Vector3 way) => frame.InverseTransformVector(way).ToVec().Mirrored();

        internal static Vector3 FromPreset(this Transform frame, Vec point) => frame.TransformPoint(point.Mirrored().ToVector3());

        internal static bool IsSound(this Vector3 v) => v.ToVec().Length <= 1e12;

        public static Preset ReadPreset(TextAsset file) => Formats.Check(file.name, JsonUtility.FromJson<Preset>(TextOf(file)));

        public static MassTable ReadMassTable(TextAsset file) => Formats.Check(file.name, JsonUtility.FromJson<MassTable>(TextOf(file)));

        static string TextOf(TextAsset file) => file.text.TrimStart('\ufeff');
    }
}
