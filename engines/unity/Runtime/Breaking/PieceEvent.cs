using UnityEngine;

namespace Shardwright
{
    /// <summary>An island that has come loose or landed, in world space.</summary>
    public struct PieceEvent
    {
        /// <summary>Where it cracked off, or where it struck.</summary>
        public Vector3 Point;
        public string Material;
        /// <summary>The side of a cube of its volume, in metres; its mass, in kg; and how fast it leaves or how much speed it lost, in m/s.</summary>
        public float Size, Mass, Speed;
        /// <summary>Their indices in the preset.</summary>
        public int[] Fragments;
    }
}
