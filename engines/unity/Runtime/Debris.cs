using System;
using UnityEngine;

namespace Shardwright
{
    /// <summary>An island that has come loose: one rigid body, whose local space is still the preset's.</summary>
    [AddComponentMenu("")]
    public class Debris : MonoBehaviour
    {
        /// <summary>The child of each fragment that holds its colliders.</summary>
        public const string CollidersName = "Shardwright colliders";

        const float FadeSeconds = 0.6f;
        /// <summary>Fragments interlock, and would jam in their hole: a thrown one has smaller hulls until it is clear.</summary>
        const float CrushedSize = 0.6f, CrushedSeconds = 0.2f;
        /// <summary>Radians a second of tumbling, for each m/s of a throw.</summary>
        const float Tumble = 2.5f;

        public int[] Fragments { get; private set; }
        public Rigidbody Body { get; private set; }
        /// <summary>Told the point, in world space, and the speed that it lost there, in m/s.</summary>
        internal Action<Debris, Vector3, float> Landed;
        Transform[] nodes;
        float life, crushed;

        internal static Debris Create(Transform frame, int[] fragments, Transform[] nodes, float unscaledMass, float life)
        {
            var holder = new GameObject(nodes[0].name) { layer = frame.gameObject.layer };
            var scale = frame.lossyScale;
            holder.transform.SetPositionAndRotation(frame.position, frame.rotation);
            holder.transform.localScale = scale;
            // A node's local pose is its place in the preset, under the fractured model and under a holder alike.
            foreach (var node in nodes) node.SetParent(holder.transform, false);
            var piece = holder.AddComponent<Debris>();
            piece.Fragments = fragments;
            piece.nodes = nodes;
            piece.life = life + FadeSeconds;
            piece.Body = holder.AddComponent<Rigidbody>();
            piece.Body.mass = unscaledMass * Math.Abs(scale.x * scale.y * scale.z);
            piece.Body.interpolation = RigidbodyInterpolation.Interpolate;
            return piece;
        }

        /// <summary>The chunks of a collapse rest on each other, and need their whole hulls.</summary>
        internal void Throw(Vector3 velocity, bool isCollapse)
        {
            Body.linearVelocity += velocity;
            Body.angularVelocity += UnityEngine.Random.insideUnitSphere * (Tumble * velocity.magnitude / (float)Math.Sqrt(Fragments.Length));
            if (isCollapse && Fragments.Length > 1) return;
            crushed = CrushedSeconds;
            ScaleColliders(CrushedSize);
        }

        void OnCollisionEnter(Collision collision)
        {
            if (collision.contactCount > 0) Landed?.Invoke(this, collision.GetContact(0).point, collision.impulse.magnitude / Body.mass);
        }

        void Update()
        {
            if (crushed > 0 && (crushed -= Time.deltaTime) <= 0) ScaleColliders(1);
            life -= Time.deltaTime;
            if (life <= 0) Destroy(gameObject);
            else if (life < FadeSeconds) foreach (var node in nodes) node.localScale = Vector3.one * (life / FadeSeconds);
        }

        void ScaleColliders(float size)
        {
            foreach (var node in nodes) node.Find(CollidersName).localScale = Vector3.one * size;
        }
    }
}
