using System;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Linq;
using Shardwright;
using Shardwright.Editor;
using Shardwright.Logic;
using UnityEditor;
using UnityEngine;
using Object = UnityEngine.Object;

/// <summary>Plays one scene of player.mono.ts on the stand-in for Unity, and prints what it saw as JSON. Usage: SCENE FOLDER</summary>
static class Player
{
    class Script : MonoBehaviour { public Transform target; }

    static readonly Dictionary<string, object> seen = new Dictionary<string, object>();
    static readonly Vector3 Ahead = new Vector3(0, 0, -1);
    static string folder;

    static void Main(string[] args)
    {
        folder = args[1];
        typeof(Player).GetMethod(args[0]).Invoke(null, null);
        Console.WriteLine($"{{{string.Join(",", seen.Select(pair => $"\"{pair.Key}\":{Json(pair.Value)}"))}}}");
    }

    static string Json(object value)
    {
        if (value is string) return $"\"{value}\"";
        if (value is Vector3) return Json(new[] { 0, 1, 2 }.Select(axis => ((Vector3)value)[axis]));
        var list = value as System.Collections.IEnumerable;
        return list != null ? $"[{string.Join(",", list.Cast<object>().Select(Json))}]" : Convert.ToString(value, CultureInfo.InvariantCulture).ToLower();
    }

    /// <summary>Imports a preset, with models shaped as glTFast makes them, and builds its prefab.</summary>
    static Breakable Build(string name)
    {
        var file = AssetDatabase.LoadAssetAtPath<TextAsset>("Assets/prop.fracture.json") ?? new TextAsset("");
        typeof(TextAsset).GetProperty("text").SetValue(file, File.ReadAllText($"{folder}/{name}.json"));
        AssetDatabase.CreateAsset(file, "Assets/prop.fracture.json");
        var preset = Conversions.ReadPreset(file);
        Import(preset.intact, new[] { new Fragment { node = "box", centerOfMass = new double[3] } });
        Import(preset.model, preset.fragments);
        return PrefabBuilder.Build(file).GetComponent<Breakable>();
    }

    static void Import(string file, Fragment[] nodes)
    {
        var model = new GameObject(file);
        model.SetActive(false);
        AssetDatabase.CreateAsset(model, $"Assets/{file}");
        foreach (var each in nodes)
        {
            var node = new GameObject(each.node);
            node.transform.SetParent(model.transform, false);
            node.transform.localPosition = Vec.At(each.centerOfMass).Mirrored().ToVector3();
            node.AddComponent<MeshRenderer>();
            AssetDatabase.AddObjectToAsset(node.AddComponent<MeshFilter>().sharedMesh = new Mesh { vertices = new[] { Vector3.zero } }, model);
        }
    }

    static int Drawn => Loop.All<MeshRenderer>().Count(renderer => renderer.enabled);
    static IEnumerable<Vector3> Places(Breakable prop) => prop.variants[0].fragments.Select(node => node.position).ToList();

    static List<PieceEvent> Listen(Action<Action<PieceEvent>> add)
    {
        var events = new List<PieceEvent>();
        add(events.Add);
        return events;
    }

    public static void Hit()
    {
        var prop = Build("wall");
        prop.transform.SetPositionAndRotation(new Vector3(-5, 9, 2), Quaternion.AngleAxis(-30, Vector3.up));
        prop.transform.localScale = new Vector3(2, 1, 1.5f);
        prop.debrisLayer = 7;
        var breaks = Listen(add => prop.Broke += add);
        seen["count"] = prop.Hit(prop.transform.TransformPoint(new Vector3(-0.3f, 1.2f, 0.1f)), Ahead, 0.4f);
        var pieces = Loop.All<Debris>();
        seen["fragments"] = pieces.Select(piece => piece.Fragments);
        seen["masses"] = pieces.Select(piece => piece.Body.mass);
        seen["centres"] = pieces.Select(piece => piece.Body.worldCenterOfMass);
        seen["velocities"] = pieces.Select(piece => piece.Body.linearVelocity);
        seen["points"] = breaks.Select(each => each.Point);
        seen["uprightInertias"] = pieces.Select(piece =>
        {
            var axis = Quaternion.Inverse(piece.Body.inertiaTensorRotation) * Vector3.up;
            return Vector3.Dot(axis, Vector3.Scale(piece.Body.inertiaTensor, axis));
        });
        var hull = pieces[0].GetComponentsInChildren<Collider>()[0];
        seen["hull"] = new object[] { Breakable.Of(hull) == prop, hull.gameObject.layer };
    }

    public static void Life()
    {
        var prop = Build("wall");
        var dust = new GameObject("dust").AddComponent<Dust>();
        dust.cloud = dust.grit = dust.gameObject.AddComponent<ParticleSystem>();
        var landings = Listen(add => prop.Landed += add);
        var places = Places(prop);
        var drawn = new List<int> { Drawn };
        prop.RemoveFragments(places.Select((place, index) => place.y > 0.3 && place.y < 0.7 && place.x < 0.84 ? index : -1).Where(index => index >= 0).ToArray());
        var standing = new List<int> { prop.Standing.Count };
        Loop.Play(1.2);
        standing.Add(prop.Standing.Count);
        var saved = prop.Save();
        var fallen = Places(prop);
        drawn.Add(Drawn);
        Loop.Play(3);
        drawn.Add(Drawn);
        prop.Restore(saved);
        drawn.Add(Drawn);
        seen["restoredWithin"] = Places(prop).Zip(fallen, (a, b) => (a - b).magnitude).Max();
        prop.Mend();
        Loop.Play(0.02);
        drawn.Add(Drawn);
        seen["mendedWithin"] = Places(prop).Zip(places, (a, b) => (a - b).magnitude).Max();
        seen["left"] = new[] { Loop.All<Rigidbody>().Length, Loop.All<Collider>().Count(each => each.enabled), DebrisBudget.Count };
        seen["drawn"] = drawn;
        seen["standing"] = standing;
        seen["landings"] = landings.Count;
        seen["particles"] = dust.grit.Emitted.Count;
    }

    public static void Drop()
    {
        var prop = Build("tile");
        prop.isDynamic = true;
        var broken = new List<bool>();
        foreach (var height in new[] { 0.05f, 4 })
        {
            prop.Mend();
            prop.transform.SetPositionAndRotation(Vector3.up * height, Quaternion.identity);
            prop.Body.linearVelocity = new Vector3(3, 0, 0);
            prop.Body.angularVelocity = Vector3.up * 5;
            Loop.Play(1);
            broken.Add(prop.IsBroken);
        }
        seen["broken"] = broken;
        seen["speeds"] = Loop.All<Rigidbody>().Select(body => body.linearVelocity.x).ToList();
        seen["spins"] = Loop.All<Rigidbody>().Select(body => body.angularVelocity.y).ToList();
        seen["keepsHeaviest"] = prop.Body == prop.GetComponent<Rigidbody>() && Loop.All<Rigidbody>().All(body => body.mass <= prop.Body.mass);
        prop.RemoveFragments(Enumerable.Range(0, 12).ToArray());
        seen["gone"] = prop.IsGone && prop.GetComponent<Rigidbody>().isKinematic;
        prop.Mend();
        Loop.Play(0.02);
        seen["mended"] = new object[] { Drawn, prop.Body.isKinematic };
    }

    public static void Throw()
    {
        var prop = Build("pane");
        prop.contactDamage = true;
        foreach (var name in new[] { "light", "heavy" })
        {
            var ball = new GameObject(name).AddComponent<Collider>().gameObject.AddComponent<Rigidbody>();
            ball.transform.position = new Vector3(0, 0.9f, 0.4f);
            ball.useGravity = false;
            ball.mass = name == "heavy" ? 50 : 0.1f;
            ball.linearVelocity = Ahead * (name == "heavy" ? 12 : 1);
            Loop.Play(name == "heavy" ? 0.1 : 0.5);
            seen[name] = new object[] { prop.Save().structure.worn.Length > 0, ball.linearVelocity.magnitude };
        }
    }

    public static void Budget()
    {
        var prop = Build("tile");
        new GameObject("budget").AddComponent<DebrisBudget>().limit = 5;
        var refusals = 0;
        foreach (var call in new Action[]
        {
            () => prop.Hit(Vector3.one * float.NaN, Ahead), () => prop.Hit(Vector3.zero, Ahead, -1), () => prop.RemoveFragments(0, 12), () => prop.Restore(new SavedProp()),
        })
        {
            try { call(); }
            catch (ArgumentException) { refusals++; }
        }
        seen["refusals"] = new object[] { refusals, prop.IsBroken };
        seen["islands"] = prop.Hit(Vector3.up * 0.15f, Vector3.zero, 2);
        seen["solid"] = Loop.All<Rigidbody>().Count(body => body.detectCollisions);
        Loop.Play(0.3);
        seen["drawn"] = Drawn;
        Object.Destroy(prop.gameObject);
        Loop.Play(0.04);
        Loop.Play(0.02);
        seen["left"] = DebrisBudget.Count;
    }

    public static void Rebuild()
    {
        var prop = Build("pane");
        var first = prop.variants[0].fragments[0];
        foreach (var node in prop.GetComponentsInChildren<Transform>(true)) node.gameObject.layer = 9;
        prop.tag = first.tag = "Cover";
        prop.contactDamage = true;
        prop.gameObject.AddComponent<Script>().target = first;
        first.gameObject.AddComponent<Script>();
        new GameObject("lamp") { layer = 9 }.transform.SetParent(prop.intact.transform, false);
        foreach (var name in new[] { "tile", "wall" })
        {
            prop = Build(name);
            first = prop.variants[0].fragments[0];
            var nodes = prop.GetComponentsInChildren<Transform>(true);
            seen[name] = new object[]
            {
                prop.variants[0].fractured.transform.childCount, prop.GetComponentsInChildren<MeshCollider>(true).Length, first.localPosition,
                nodes.Select(node => node.gameObject.layer).Distinct().ToList(), prop.tag, first.tag,
                prop.contactDamage && prop.GetComponent<Script>().target == first && first.GetComponent<Script>() != null && nodes.Any(node => node.name == "lamp"),
            };
        }
    }
}
