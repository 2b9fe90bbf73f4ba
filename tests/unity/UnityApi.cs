// The signatures of the Unity 6 API that the package uses, so that its components at least compile. Nothing here runs.
using System;

namespace UnityEngine
{
    public class Object
    {
        public string name;
        public static extern void Destroy(Object obj);
        public static extern void DestroyImmediate(Object obj);
        public static extern T Instantiate<T>(T original, Transform parent, bool worldPositionStays) where T : Object;
    }

    public struct Vector3
    {
        public float x, y, z;
        public extern Vector3(float x, float y, float z);
        public static extern Vector3 one { get; }
        public extern float magnitude { get; }
        public extern Vector3 normalized { get; }
        public static extern Vector3 operator +(Vector3 a, Vector3 b);
        public static extern Vector3 operator -(Vector3 a, Vector3 b);
        public static extern Vector3 operator *(Vector3 a, float d);
    }

    public struct Quaternion { public float x, y, z, w; }

    public struct LayerMask
    {
        public int value;
        public static extern string LayerToName(int layer);
    }

    public class GameObject : Object
    {
        public extern GameObject(string name);
        public int layer;
        public extern Transform transform { get; }
        public extern T AddComponent<T>() where T : Component;
        public extern T[] GetComponentsInChildren<T>();
        public extern void SetActive(bool value);
    }

    public class Component : Object
    {
        public extern GameObject gameObject { get; }
        public extern Transform transform { get; }
        public extern T GetComponent<T>();
        public extern T[] GetComponentsInChildren<T>();
    }

    public class Transform : Component
    {
        public Vector3 position, localScale;
        public Quaternion rotation;
        public extern Vector3 lossyScale { get; }
        public extern Transform Find(string n);
        public extern void SetParent(Transform parent, bool worldPositionStays);
        public extern void SetPositionAndRotation(Vector3 position, Quaternion rotation);
        public extern Vector3 TransformPoint(Vector3 position);
        public extern Vector3 TransformVector(Vector3 vector);
        public extern Vector3 InverseTransformPoint(Vector3 position);
        public extern Vector3 InverseTransformVector(Vector3 vector);
    }

    public class Collider : Component
    {
        public bool enabled;
        public LayerMask excludeLayers;
        public PhysicsMaterial sharedMaterial;
        public extern Vector3 ClosestPoint(Vector3 position);
    }

    public class CharacterController : Collider
    {
        public float radius, height, skinWidth, minMoveDistance;
        public Vector3 center;
        public extern bool isGrounded { get; }
        public extern CollisionFlags Move(Vector3 motion);
    }

    public class Rigidbody : Component
    {
        public float mass;
        public Vector3 linearVelocity, angularVelocity;
        public RigidbodyInterpolation interpolation;
        public extern Vector3 GetPointVelocity(Vector3 worldPoint);
        public extern void WakeUp();
    }

    public class PhysicsMaterial : Object
    {
        public extern PhysicsMaterial(string name);
        public float staticFriction, dynamicFriction, bounciness;
    }

    public class MonoBehaviour : Component { }
    public class Material : Object { }
    public class Mesh : Object { public Vector3[] vertices; public int[] triangles; }
    public class MeshCollider : Collider { public bool convex; public Mesh sharedMesh; }
    public class MeshFilter : Component { public Mesh sharedMesh; }
    public class Renderer : Component { public Material[] sharedMaterials; }
    public class TextAsset : Object { public extern string text { get; } }
    public enum CollisionFlags { None }
    public enum RigidbodyInterpolation { None, Interpolate }

    public static class Debug
    {
        public static extern void LogError(object message, Object context);
        public static extern void LogWarning(object message, Object context);
    }

    public static class Random
    {
        public static extern float value { get; }
        public static extern Vector3 insideUnitSphere { get; }
    }

    public static class JsonUtility { public static extern T FromJson<T>(string json); }
    public struct ContactPoint { public extern Vector3 point { get; } }

    public class Collision
    {
        public extern int contactCount { get; }
        public extern Vector3 impulse { get; }
        public extern ContactPoint GetContact(int index);
    }

    public static class Physics { public static Vector3 gravity; public static extern bool GetIgnoreLayerCollision(int layer1, int layer2); }
    public static class Time { public static extern float deltaTime { get; } public static float fixedDeltaTime; }

    public class AddComponentMenu : Attribute { public extern AddComponentMenu(string menuName); }
    public class DefaultExecutionOrder : Attribute { public extern DefaultExecutionOrder(int order); }
    public class RequireComponent : Attribute { public extern RequireComponent(Type requiredComponent); }
    public class TooltipAttribute : Attribute { public extern TooltipAttribute(string tooltip); }
}

namespace UnityEditor
{
    using UnityEngine;

    public static class AssetDatabase
    {
        public static extern void AddObjectToAsset(Object objectToAdd, Object assetObject);
        public static extern void CreateAsset(Object asset, string path);
        public static extern string GetAssetPath(Object assetObject);
        public static extern T LoadAssetAtPath<T>(string assetPath) where T : Object;
        public static extern void SaveAssets();
    }

    public static class PrefabUtility { public static extern GameObject SaveAsPrefabAsset(GameObject instanceRoot, string assetPath); }
    public static class Selection { public static extern T[] GetFiltered<T>(SelectionMode mode); }
    public enum SelectionMode { DeepAssets }
    public class MenuItem : Attribute { public extern MenuItem(string itemName, bool isValidateFunction = false); }
}
