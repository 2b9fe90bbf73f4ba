using UnityEngine;

namespace Shardwright
{
    /// <summary>How a body moves, in world space. Its velocity is that of the pivot.</summary>
    struct Motion
    {
        public Vector3 Pivot, Velocity, Spin;

        public Vector3 At(Vector3 point) => Velocity + Vector3.Cross(Spin, point - Pivot);
    }
}
