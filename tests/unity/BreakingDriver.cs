// Breaks presets.
using System.Linq;
using Shardwright.Logic;
using static Jobs;

public class Job
{
    public Preset preset;
    public Call[] calls;

    public Preset[] variants;
    public Hull[] hulls;
}

public class Call
{
    public string name;
    public double[] point, direction = new double[3], gravity;
    public double strength, roll;
    public int fragment = -1, steps;
    public int[] fragments;
    public SavedStructure saved;
}

static class BreakingDriver
{
    static void Main() => Run<Job>(job => job.preset != null ? Break(job) : job.hulls != null ? Triangulate(job) : Choose(job));

    /// <summary>For each call, its islands, the state that it leaves, and the stress in every seventh bond.</summary>
    static string Break(Job job)
    {
        var structure = new Structure(Formats.Check("preset", job.preset));
        return List(job.calls.Select(call =>
        {
            var islands = Make(call, structure);
            var saved = structure.Save();
            var stresses = Enumerable.Range(0, job.preset.bonds.Length).Where(bond => bond % 7 == 0).Select(structure.StressIn);
            return List(new[]
            {
                List(islands.Select(island => List(List(island.Fragments), Text(island.Velocity)))),
                List(new[] { List(saved.worn), List(saved.health.Select(Text)), List(saved.loose), List(saved.removed), $"{saved.rounds}", Text(saved.waited) }),
                List(stresses.Select(stress => Text(new Vec(stress.Tension, stress.Compression, stress.Shear)))),
            });
        }));
    }

    static Island[] Make(Call call, Structure structure)
    {
        var fragment = call.fragment < 0 ? (int?)null : call.fragment;
        switch (call.name)
        {
            case "hit": return structure.Hit(Vec.At(call.point), Vec.At(call.direction), call.strength, fragment);
            case "crash": return structure.Crash(Vec.At(call.point), call.strength, fragment);
            case "remove": return structure.Remove(call.fragments);
            case "restore": return structure.Restore(call.saved);
            default: return Enumerable.Range(0, call.steps).SelectMany(_ => structure.Step(1.0 / 60, Vec.At(call.gravity))).ToArray();
        }
    }

    static string Choose(Job job) => List(job.calls.Select(call => Variants.Nearest(job.variants, Vec.At(call.point), call.roll)));

    static string Triangulate(Job job) => List(job.hulls.Select(hull =>
    {
        var mesh = new HullMesh(Enumerable.Range(0, hull.points.Length / 3).Select(index => Vec.At(hull.points, index)).ToList());
        return List(List(mesh.Vertices.Select(Text)), List(mesh.Triangles));
    }));
}
