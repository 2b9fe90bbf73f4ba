// Breaks presets.
using System.Linq;
using Shardwright.Logic;
using static Jobs;

public class Job
{
    public Preset preset;
    public Blow[] blows;

    public Preset[] variants;
    public Hull[] hulls;
}

public class Blow
{
    public double[] point, direction = new double[3];
    public double strength, roll;
    public int fragment = -1;
}

static class BreakingDriver
{
    static void Main() => Run<Job>(job => job.preset != null ? Break(job) : job.hulls != null ? Triangulate(job) : Choose(job));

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
}
