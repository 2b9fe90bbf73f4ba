using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;

namespace UnityEngine
{
    /// <summary>As in Unity, Destroy waits for the end of the frame, and what has been destroyed equals null.</summary>
    public class Object
    {
        internal static readonly List<Object> Doomed = new List<Object>();
        internal bool IsDead;
        public virtual string name { get; set; }
        public static bool operator ==(Object a, Object b) => ReferenceEquals(a?.IsDead == false ? a : null, b?.IsDead == false ? b : null);
        public static bool operator !=(Object a, Object b) => !(a == b);
        public static void Destroy(Object obj) => Doomed.Add(obj);

        public static void DestroyImmediate(Object obj)
        {
            if (obj == null) return;
            var holder = obj as GameObject;
            if (holder != null)
            {
                foreach (var child in holder.transform.Children.ToList()) DestroyImmediate(child.gameObject);
                holder.transform.SetParent(null, false);
                foreach (var each in Enumerable.Reverse(holder.Components).ToList()) DestroyImmediate(each);
            }
            var component = obj as Component;
            component?.Send("OnDisable");
            component?.Send("OnDestroy");
            component?.gameObject.Components.Remove(component);
            Component.All.Remove(component);
            obj.IsDead = true;
        }
    }

    public class GameObject : Object
    {
        internal readonly List<Component> Components = new List<Component>();
        public GameObject(string name) { this.name = name; AddComponent<Transform>(); }
        public int layer;
        public string tag = "Untagged";
        public bool activeSelf { get; private set; } = true;
        public bool activeInHierarchy => activeSelf && (transform.parent == null || transform.parent.gameObject.activeInHierarchy);
        public Transform transform => IsDead ? null : (Transform)Components[0];
        public void SetActive(bool value) => activeSelf = value;
        public T GetComponent<T>() => Components.OfType<T>().FirstOrDefault();

        public T AddComponent<T>() where T : Component
        {
            var component = Activator.CreateInstance<T>();
            component.gameObject = this;
            Components.Add(component);
            Component.All.Add(component);
            component.Send("OnEnable");
            return component;
        }

        public T[] GetComponentsInChildren<T>(bool includeInactive = false) => !includeInactive && !activeInHierarchy
            ? new T[0]
            : Components.OfType<T>().Concat(transform.Children.SelectMany(child => child.GetComponentsInChildren<T>(includeInactive))).ToArray();
    }

    public class Component : Object
    {
        internal static readonly List<Component> All = new List<Component>();
        public GameObject gameObject { get; internal set; }
        public Transform transform => gameObject.transform;
        public override string name => gameObject.name;
        public string tag { get { return gameObject.tag; } set { gameObject.tag = value; } }
        public T GetComponent<T>() => gameObject.GetComponent<T>();
        public T[] GetComponents<T>() => gameObject.Components.OfType<T>().ToArray();
        public T[] GetComponentsInChildren<T>(bool includeInactive = false) => gameObject.GetComponentsInChildren<T>(includeInactive);
        public T GetComponentInParent<T>() => GetComponent<T>() != null || transform.parent == null ? GetComponent<T>() : transform.parent.GetComponentInParent<T>();
        internal void Send(string message, params object[] values) => GetType().GetMethod(message, BindingFlags.Instance | BindingFlags.NonPublic)?.Invoke(this, values);
    }

    public class Transform : Component
    {
        internal readonly List<Transform> Children = new List<Transform>();
        public Vector3 localPosition, localScale = Vector3.one;
        public Quaternion localRotation = Quaternion.identity;
        public Transform parent { get; private set; }
        public int childCount => Children.Count;
        public Vector3 forward => rotation * new Vector3(0, 0, 1);
        public Vector3 lossyScale => parent == null ? localScale : Vector3.Scale(parent.lossyScale, localScale);
        public Quaternion rotation => parent == null ? localRotation : parent.rotation * localRotation;

        public Vector3 position
        {
            get { return parent == null ? localPosition : parent.TransformPoint(localPosition); }
            set { localPosition = parent == null ? value : parent.InverseTransformPoint(value); }
        }

        public Transform GetChild(int index) => Children[index];
        public Transform Find(string n) => Children.Find(child => child.name == n);
        public Vector3 TransformPoint(Vector3 point) => position + TransformVector(point);
        public Vector3 TransformVector(Vector3 vector) => rotation * Vector3.Scale(lossyScale, vector);
        public Vector3 InverseTransformPoint(Vector3 point) => InverseTransformVector(point - position);
        public Vector3 InverseTransformVector(Vector3 vector) =>
            Vector3.Scale(Quaternion.Inverse(rotation) * vector, new Vector3(1 / lossyScale.x, 1 / lossyScale.y, 1 / lossyScale.z));

        public void SetPositionAndRotation(Vector3 position, Quaternion rotation)
        {
            this.position = position;
            localRotation = parent == null ? rotation : Quaternion.Inverse(parent.rotation) * rotation;
        }

        public void SetParent(Transform parent, bool worldPositionStays)
        {
            if (worldPositionStays) throw new NotSupportedException();
            this.parent?.Children.Remove(this);
            this.parent = parent;
            parent?.Children.Add(this);
        }
    }

    public class Behaviour : Component { public bool enabled = true; }
    public class MonoBehaviour : Behaviour { }
    public class Camera : Behaviour { public static Camera main => null; }
    public class Mesh : Object { public Vector3[] vertices; public int[] triangles; }
    public class MeshFilter : Component { public Mesh sharedMesh; }
    public class Renderer : Component { public bool enabled = true; public Material sharedMaterial; public Material[] sharedMaterials = { }; }
    public class MeshRenderer : Renderer { }
    public class TextAsset : Object { public TextAsset(string text) { this.text = text; } public string text { get; private set; } }
    public class MissingReferenceException : Exception { public MissingReferenceException(string message) : base(message) { } }
    public struct LayerMask { public int value; public static extern string LayerToName(int layer); }
    public static class Time { public static float deltaTime => 0.02f; public static float fixedDeltaTime => 0.02f; }

    public static class Debug
    {
        public static extern void LogError(object message, Object context);
        public static extern void LogWarning(object message, Object context);
    }

    public class AddComponentMenu : Attribute { public AddComponentMenu(string menuName) { } }
    public class DefaultExecutionOrder : Attribute { public DefaultExecutionOrder(int order) { } }
    public class MinAttribute : Attribute { public MinAttribute(float min) { } }
    public class RangeAttribute : Attribute { public RangeAttribute(float min, float max) { } }
    public class RequireComponent : Attribute { public RequireComponent(Type requiredComponent) { } }
    public class TooltipAttribute : Attribute { public TooltipAttribute(string tooltip) { } }
}
