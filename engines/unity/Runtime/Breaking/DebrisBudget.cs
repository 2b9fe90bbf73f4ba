using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine;

namespace Shardwright
{
    /// <summary>One limit on the loose bodies of all props. Beyond it, the least noticeable go first: small, still, and far or behind.</summary>
    public class DebrisBudget : MonoBehaviour
    {
        /// <summary>A piece behind the viewer is this many times less noticeable.</summary>
        const float Behind = 4;

        [Min(0)]
        public int limit = 300;
        [Tooltip("Default: the main camera.")]
        public Transform viewer;

        internal static readonly List<Debris> Ledger = new List<Debris>();
        static DebrisBudget active;

        /// <summary>How many loose bodies there are now.</summary>
        public static int Count => Ledger.Count;

        internal static void Enforce()
        {
            if (active == null || Count <= active.limit) return;
            var eye = active.viewer != null ? active.viewer : Camera.main != null ? Camera.main.transform : null;
            foreach (var piece in Ledger.OrderBy(each => NoticeOf(each, eye)).Take(Count - active.limit).ToList()) piece.Evict();
        }

        static float NoticeOf(Debris piece, Transform eye)
        {
            var motion = piece.Motion;
            var notice = piece.Size * (1 + Math.Min(2, motion.Velocity.magnitude));
            if (eye == null) return notice;
            var offset = motion.Pivot - eye.position;
            return notice / (piece.Size + offset.magnitude) / (Vector3.Dot(offset, eye.forward) < 0 ? Behind : 1);
        }

        void OnEnable() => active = this;

        void OnDisable()
        {
            if (active == this) active = null;
        }
    }
}
