// Plays the recorded cases, as tests/cases/play.ts does, and triangulates hulls.
using System.Collections.Generic;
using System.Linq;
using Shardwright.Logic;
using static Jobs;

public class Job
{
    public Preset preset;
    public Call[] calls;

    public Preset[] variants;

    public MassTable table;
    public int dimensions = 3, steps;
    public bool topDown;
    public double dt;
    public ScenarioBody[] bodies;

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

public class Call
{
    public string name;
    public double[] point, direction = new double[3], gravity;
    public double strength, roll;
    public int fragment = -1, steps, state;
    public int[] fragments;
}

static class Driver
{
    static void Main() => Run<Job>(job => job.preset != null ? Break(job) : job.table != null ? Push(job) : job.hulls != null ? Triangulate(job) : Choose(job));

    /// <summary>For each call, its islands, the state that it leaves, and the stress in every seventh bond.</summary>
    static string Break(Job job)
    {
        var structure = new Structure(Formats.Check("preset", job.preset));
        var states = new List<SavedStructure>();
        return List(job.calls.Select(call =>
        {
            var islands = Make(call, structure, states);
            var saved = structure.Save();
            states.Add(saved);
            var stresses = Enumerable.Range(0, job.preset.bonds.Length).Where(bond => bond % 7 == 0).Select(structure.StressIn);
            return List(new[]
            {
                List(islands.Select(island => List(List(island.Fragments), Text(island.Velocity)))),
                List(new[] { List(saved.worn), List(saved.health.Select(Text)), List(saved.loose), List(saved.removed), $"{saved.rounds}", Text(saved.waited), $"{saved.fingerprint}" }),
                List(stresses.Select(stress => Text(new Vec(stress.Tension, stress.Compression, stress.Shear)))),
            });
        }));
    }

    static Island[] Make(Call call, Structure structure, List<SavedStructure> states)
    {
        var fragment = call.fragment < 0 ? (int?)null : call.fragment;
        switch (call.name)
        {
            case "hit": return structure.Hit(Vec.At(call.point), Vec.At(call.direction), call.strength, fragment);
            case "crash": return structure.Crash(Vec.At(call.point), call.strength, fragment);
            case "remove": return structure.Remove(call.fragments);
            case "restore": return structure.Restore(states[call.state]);
            default: return Enumerable.Range(0, call.steps).SelectMany(_ => structure.Step(1.0 / 60, Vec.At(call.gravity))).ToArray();
        }
    }

    static string Choose(Job job) => List(job.calls.Select(call => Variants.Nearest(job.variants, Vec.At(call.point), call.roll)));

    /// <summary>The penetration of each body with the next, then the positions after the last step.</summary>
    static string Push(Job job)
    {
        var world = new PushWorld(Formats.Check("table", job.table), job.dimensions, job.topDown);
        var bodies = job.bodies.Select(body => world.Add(new BodyOptions
        {
            Class = body.@class, Position = Vec.At(body.position), Rotation = body.rotation, Shape = body.shape, Mass = body.mass,
        })).ToList();
        var penetrations = List(bodies.Zip(bodies.Skip(1), world.Penetration).Select(found => found.Overlaps ? List(Text(found.Direction), Text(found.Depth)) : "[]"));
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

    static string Triangulate(Job job) => List(job.hulls.Select(hull =>
    {
        var mesh = new HullMesh(Enumerable.Range(0, hull.points.Length / 3).Select(index => Vec.At(hull.points, index)).ToList());
        return List(List(mesh.Vertices.Select(Text)), List(mesh.Triangles));
    }));
}
