using System;
using System.Linq;
using Shardwright.Logic;
using UnityEngine;

namespace Shardwright
{
    /// <summary>A prop's bonds and debris. Store it as it is.</summary>
    [Serializable]
    public class SavedProp
    {
        public SavedStructure structure;
        public SavedPiece[] pieces;
        public int variant;

        internal bool IsSound(int variants) =>
            structure != null && pieces != null && variant >= 0 && variant < variants && pieces.All(piece => piece != null && piece.IsSound);
    }

    [Serializable]
    public class SavedPiece
    {
        /// <summary>The first of its fragments.</summary>
        public int fragment;
        public Vector3 position, velocity, spin;
        public Quaternion rotation;
        /// <summary>In seconds. The life of a piece that stays is -1.</summary>
        public float life, crushed;

        internal bool IsSound =>
            new[] { position, velocity, spin, new Vector3(life, crushed, 0) }.All(Conversions.IsSound) && Math.Abs(Quaternion.Dot(rotation, rotation) - 1) < 0.01;

        internal static SavedPiece Of(Debris piece) => new SavedPiece
        {
            fragment = piece.Fragments[0],
            position = piece.transform.position,
            rotation = piece.transform.rotation,
            velocity = piece.Body.linearVelocity,
            spin = piece.Body.angularVelocity,
            life = float.IsInfinity(piece.Life) ? -1 : piece.Life,
            crushed = piece.Crushed,
        };
    }
}
