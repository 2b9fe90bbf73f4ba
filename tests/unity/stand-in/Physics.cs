using System;
using System.Collections.Generic;
using System.Linq;

namespace UnityEngine
{
    /// <summary>Bodies fly, and stop dead on a floor at y = 0. They never meet each other, and to a query a collider is its box.</summary>
    public static class Physics
    {
        public const int AllLayers = -1;
        public static Vector3 gravity = new Vector3(0, -9.81f, 0);
        public static void SyncTransforms() { }
        public static extern bool GetIgnoreLayerCollision(int layer1, int layer2);

        public static Collider[] OverlapSphere(Vector3 position, float radius, int layerMask, QueryTriggerInteraction queryTriggerInteraction) =>
            Component.All.OfType<Collider>().Where(collider => collider.IsLive && (collider.ClosestPoint(position) - position).magnitude <= radius).ToArray();
    }

    /// <summary>No part of Unity's API: it runs frames in Unity's order.</summary>
    public static class Loop
    {
        public static void Play(double seconds)
        {
            for (var frame = 0; frame < Math.Round(seconds / Time.deltaTime); frame++)
            {
                Send("FixedUpdate");
                foreach (var body in Component.All.OfType<Rigidbody>().ToList()) body.Step();
                Send("Update");
                foreach (var doomed in Object.Doomed.ToList()) Object.DestroyImmediate(doomed);
                Object.Doomed.Clear();
            }
        }

        public static T[] All<T>() where T : Component => Component.All.OfType<T>().Where(each => each.gameObject.activeInHierarchy).ToArray();

        static void Send(string message)
        {
            foreach (var script in All<MonoBehaviour>()) if (script != null && script.enabled) script.Send(message);
        }
    }

    public class Rigidbody : Component
    {
        public float mass = 1, angularDamping, maxAngularVelocity;
        public bool isKinematic, useGravity = true, detectCollisions = true;
        public Vector3 linearVelocity, angularVelocity, centerOfMass, inertiaTensor;
        public Quaternion inertiaTensorRotation;
        public RigidbodyInterpolation interpolation;
        public Vector3 worldCenterOfMass => transform.position + transform.rotation * centerOfMass;
        public bool IsSleeping() => false;
        public void WakeUp() { }

        /// <summary>Of its centre alone.</summary>
        public RaycastHit[] SweepTestAll(Vector3 direction, float maxDistance, QueryTriggerInteraction queryTriggerInteraction) => (
            from collider in Physics.OverlapSphere(worldCenterOfMass, maxDistance, Physics.AllLayers, queryTriggerInteraction)
            let point = collider.ClosestPoint(worldCenterOfMass)
            let distance = Vector3.Dot(point - worldCenterOfMass, direction)
            where collider.attachedRigidbody != this && distance > 0.99 * (point - worldCenterOfMass).magnitude
            select new RaycastHit { collider = collider, point = point, normal = direction * -1, distance = distance }).ToArray();

        internal void Step()
        {
            if (isKinematic) return;
            var colliders = GetComponentsInChildren<Collider>().Where(collider => collider.IsLive).ToList();
            if (colliders.OfType<MeshCollider>().Any(collider => !collider.convex)) throw new InvalidOperationException("A concave collider has a Rigidbody.");
            if (useGravity) linearVelocity += Physics.gravity * Time.fixedDeltaTime;
            var below = colliders.SelectMany(collider => collider.Corners).Where(corner => corner.y < 0).ToList();
            if (below.Count > 0 && linearVelocity.y < 0)
            {
                var collision = new Collision { impulse = Vector3.up * (-mass * linearVelocity.y), Contact = new ContactPoint { point = below[0], normal = Vector3.up } };
                linearVelocity.y = 0;
                foreach (var script in GetComponents<MonoBehaviour>()) script.Send("OnCollisionEnter", collision);
            }
            var rotation = Quaternion.AngleAxis(angularVelocity.magnitude * Time.fixedDeltaTime * 57.29578f, angularVelocity) * transform.rotation;
            transform.SetPositionAndRotation(worldCenterOfMass + linearVelocity * Time.fixedDeltaTime - rotation * centerOfMass, rotation);
        }
    }

    public class Collider : Component
    {
        public bool enabled = true;
        public LayerMask excludeLayers;
        public PhysicsMaterial sharedMaterial;
        public Rigidbody attachedRigidbody => GetComponentInParent<Rigidbody>();
        internal bool IsLive => enabled && gameObject.activeInHierarchy && attachedRigidbody?.detectCollisions != false;
        internal virtual IEnumerable<Vector3> Corners => new[] { transform.position };

        public Vector3 ClosestPoint(Vector3 position)
        {
            if (!IsLive) throw new InvalidOperationException($"{name} is not in the world.");
            return Vector3.Max(Corners.Aggregate(Vector3.Min), Vector3.Min(Corners.Aggregate(Vector3.Max), position));
        }
    }

    public class MeshCollider : Collider
    {
        public bool convex;
        public Mesh sharedMesh;
        Vector3[] box;

        internal override IEnumerable<Vector3> Corners => (box = box ?? BoxOf(sharedMesh.vertices.Aggregate(Vector3.Min), sharedMesh.vertices.Aggregate(Vector3.Max))).Select(transform.TransformPoint);

        static Vector3[] BoxOf(params Vector3[] ends) => (from a in ends from b in ends from c in ends select new Vector3(a.x, b.y, c.z)).ToArray();
    }

    public class CharacterController : Collider
    {
        public float radius, height, skinWidth, minMoveDistance;
        public Vector3 center;
        public extern bool isGrounded { get; }
        public extern CollisionFlags Move(Vector3 motion);
    }

    public class Collision
    {
        internal ContactPoint Contact;
        public int contactCount => 1;
        public Vector3 impulse { get; internal set; }
        public ContactPoint GetContact(int index) => Contact;
    }

    public class PhysicsMaterial : Object { public PhysicsMaterial(string name) { } public float staticFriction, dynamicFriction, bounciness; }
    public struct ContactPoint { public Vector3 point, normal; }
    public struct RaycastHit { public Collider collider; public Vector3 point, normal; public float distance; }
    public enum CollisionFlags { None }
    public enum QueryTriggerInteraction { Ignore }
    public enum RigidbodyInterpolation { None, Interpolate }
}
