// Plays scenarios.
using System.Linq;
using Shardwright.Logic;
using static Jobs;

public class Job
{
    public MassTable table;
    public int dimensions = 3, steps;
    public bool topDown;
    public double dt;
    public ScenarioBody[] bodies;
}

public class ScenarioBody
{
    public string @class;
    public double[] position, rotation, velocity = new double[3];
    public Shape shape;
    public double mass;
    public bool charging;
}

static class PushDriver
{
    static void Main() => Run<Job>(Push);

    /// <summary>The penetration of each body with the next, then the positions after the last step.</summary>
    static string Push(Job job)
    {
        var world = new PushWorld(Formats.Check("table", job.table), job.dimensions, job.topDown);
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
}
