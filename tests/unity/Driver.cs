// Runs the package's logic on jobs from standard input, and prints a line of JSON for each.
using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using Shardwright.Logic;

public class Job
{
    public MassTable table;
    public int dimensions = 3, steps;
    public double dt;
    public ScenarioBody[] bodies;

    public Preset preset;
    public Blow[] blows;

    public Preset[] variants;
    public Hull[] hulls;
}

public class ScenarioBody
{
    public string @class;
    public double[] position, rotation, velocity = new double[3];
    public Shape shape;
    public double mass;
    public bool charging;
}

public class Blow
{
    public double[] point, direction = new double[3];
    public double strength, roll;
    public int fragment = -1;
}

static class Driver
{
    static void Main()
    {
        foreach (var job in (Job[])Read(typeof(Job[])))
        {
            Console.WriteLine(job.table != null ? Push(job) : job.preset != null ? Break(job) : job.hulls != null ? Triangulate(job) : Choose(job));
        }
    }

    /// <summary>The penetration of each body with the next, then the positions after the last step.</summary>
    static string Push(Job job)
    {
        var world = new PushWorld(Formats.Check("table", job.table), job.dimensions);
        var bodies = job.bodies.Select(body => world.Add(new BodyOptions
        {
            Class = body.@class, Position = Vec.At(body.position), Rotation = body.rotation, Shape = body.shape, Mass = body.mass,
        })).ToList();
        var penetrations = List(bodies.Zip(bodies.Skip(1), world.Penetration).Select(found => found.Overlaps ? List(Text(found.Direction), Text(found.Depth)) : "null"));
        for (var step = 0; step < job.steps; step++)
        {
            for (var i = 0; i < bodies.Count; i++)
            {
                bodies[i].Charging = job.bodies[i].charging;
                bodies[i].MoveTo(bodies[i].Position + job.dt * Vec.At(job.bodies[i].velocity));
            }
            world.Step(job.dt);
        }
        return List(penetrations, List(bodies.Select(body => Text(body.Position))));
    }

    /// <summary>For each blow, its islands and the bonds that are broken by then.</summary>
    static string Break(Job job)
    {
        var structure = new Structure(Formats.Check("preset", job.preset));
        return List(job.blows.Select(blow =>
        {
            var islands = structure.Hit(Vec.At(blow.point), Vec.At(blow.direction), blow.strength, blow.fragment < 0 ? (int?)null : blow.fragment);
            var broken = Enumerable.Range(0, job.preset.bonds.Length).Where(structure.IsBroken);
            return List(List(islands.Select(island => List(List(island.Fragments), Text(island.Velocity)))), List(broken));
        }));
    }

    static string Choose(Job job) => List(job.blows.Select(blow => Variants.Nearest(job.variants, Vec.At(blow.point), blow.roll)));

    static string Triangulate(Job job) => List(job.hulls.Select(hull =>
    {
        var mesh = new HullMesh(Enumerable.Range(0, hull.points.Length / 3).Select(index => Vec.At(hull.points, index)).ToList());
        return List(List(mesh.Vertices.Select(Text)), List(mesh.Triangles));
    }));

    static string List<T>(IEnumerable<T> items) => $"[{string.Join(",", items)}]";
    static string List(string first, string second) => $"[{first},{second}]";
    static string Text(Vec v) => $"[{Text(v.X)},{Text(v.Y)},{Text(v.Z)}]";
    static string Text(double value) => value.ToString("G17", CultureInfo.InvariantCulture);

    /// <summary>Fills public fields by name and skips unknown ones, as JsonUtility does. See linesOf in mono.ts.</summary>
    static object Read(Type type)
    {
        var line = Console.ReadLine();
        var rest = line.Substring(1);
        switch (line[0])
        {
            case '[':
                var items = Array.CreateInstance(type?.GetElementType() ?? typeof(object), int.Parse(rest));
                for (var i = 0; i < items.Length; i++) items.SetValue(Read(type?.GetElementType()), i);
                return items;
            case '{':
                var instance = type == null ? null : Activator.CreateInstance(type);
                for (var i = int.Parse(rest); i > 0; i--)
                {
                    var name = Console.ReadLine();
                    var field = type?.GetField(name);
                    var value = Read(field?.FieldType);
                    field?.SetValue(instance, value);
                }
                return instance;
            case '#':
                return Convert.ChangeType(BitConverter.Int64BitsToDouble(long.Parse(rest)), type ?? typeof(double));
            case '?':
                return rest == "true";
            default:
                return rest;
        }
    }
}
