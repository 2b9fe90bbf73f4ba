using System;
using System.Collections;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using System.Text.RegularExpressions;

namespace UnityEngine
{
    public static class JsonUtility
    {
        /// <summary>Fills public fields by name, and skips unknown ones.</summary>
        public static T FromJson<T>(string json) =>
            (T)Read(new Queue<string>(Regex.Matches(json, @"""(?:\\.|[^""])*""|[\[\]{}]|[-+.\w]+").Cast<Match>().Select(token => token.Value)), typeof(T));

        static object Read(Queue<string> tokens, Type type)
        {
            var token = tokens.Dequeue();
            if (token == "[")
            {
                var items = new ArrayList();
                while (tokens.Peek() != "]") items.Add(Read(tokens, type?.GetElementType()));
                tokens.Dequeue();
                return type == null ? null : items.ToArray(type.GetElementType());
            }
            if (token != "{") return type == null ? null : Convert.ChangeType(token.Trim('"'), type, CultureInfo.InvariantCulture);
            var instance = type == null ? null : Activator.CreateInstance(type);
            for (var name = tokens.Dequeue(); name != "}"; name = tokens.Dequeue())
            {
                var field = type?.GetField(name.Trim('"'));
                var value = Read(tokens, field?.FieldType);
                field?.SetValue(instance, value);
            }
            return instance;
        }
    }
}

namespace UnityEditor
{
    using UnityEngine;

    public static class AssetDatabase
    {
        static readonly Dictionary<string, Object> assets = new Dictionary<string, Object>();
        static readonly Dictionary<Object, string> paths = new Dictionary<Object, string>();
        public static void AddObjectToAsset(Object objectToAdd, Object assetObject) => paths[objectToAdd] = paths[assetObject];
        public static void CreateAsset(Object asset, string path) => paths[assets[path] = asset] = path;
        public static string GetAssetPath(Object assetObject) => paths.ContainsKey(assetObject) ? paths[assetObject] : "";
        public static T LoadAssetAtPath<T>(string assetPath) where T : Object => assets.ContainsKey(assetPath) ? assets[assetPath] as T : null;
        public static void SaveAssets() { }
    }

    /// <summary>A prefab is one live tree of objects, which saving moves under a new root.</summary>
    public static class PrefabUtility
    {
        public static GameObject LoadPrefabContents(string assetPath) => AssetDatabase.LoadAssetAtPath<GameObject>(assetPath);
        public static void UnloadPrefabContents(GameObject contentsRoot) { }

        public static GameObject SaveAsPrefabAsset(GameObject instanceRoot, string assetPath)
        {
            var saved = new GameObject(instanceRoot.name) { layer = instanceRoot.layer, tag = instanceRoot.tag };
            foreach (var child in instanceRoot.transform.Children.ToList()) child.SetParent(saved.transform, false);
            foreach (var component in instanceRoot.Components.Skip(1).ToList())
            {
                instanceRoot.Components.Remove(component);
                (component.gameObject = saved).Components.Add(component);
            }
            AssetDatabase.CreateAsset(saved, assetPath);
            return saved;
        }
    }

    public static class Selection { public static extern T[] GetFiltered<T>(SelectionMode mode); }
    public enum SelectionMode { DeepAssets }
    public class MenuItem : Attribute { public MenuItem(string itemName, bool isValidateFunction = false) { } }
}
