using System;
using System.Collections.Generic;

namespace Shardwright.Logic
{
    /// <summary>Finds bodies whose bounds meet. It has a grid for each doubling of size, so a floor does not coarsen a crowd's cells.</summary>
    class BroadPhase
    {
        public readonly List<Body> Bodies = new List<Body>();
        /// <summary>By how often a millimetre must double to span their bodies' reach.</summary>
        readonly List<Grid> grids = new List<Grid>();
        readonly List<Body> found = new List<Body>();
        readonly double growth;

        /// <summary>Bodies are found as if they were <paramref name="growth"/> times their size.</summary>
        public BroadPhase(double growth = 1)
        {
            this.growth = growth;
        }

        public void Add(Body body)
        {
            var level = 0;
            for (var size = 0.001; size < body.Reach; size *= 2) level++;
            while (grids.Count <= level) grids.Add(new Grid());
            grids[level].Bodies.Add(body);
            Bodies.Add(body);
        }

        public void Remove(Body body)
        {
            if (!Bodies.Remove(body)) return;
            foreach (var grid in grids) grid.Bodies.Remove(body);
        }

        /// <summary>Takes in where the bodies are now.</summary>
        public void Build()
        {
            foreach (var grid in grids) grid.Build(growth);
        }

        public void Collect(Bounds query, List<Body> list)
        {
            foreach (var grid in grids) grid.Collect(query, 0, list);
        }

        /// <summary>Visits each pair of its own bodies once, the earlier body first.</summary>
        public void ForEachPair(Action<Body, Body> visit)
        {
            for (var level = 0; level < grids.Count; level++)
            {
                for (var index = 0; index < grids[level].Bodies.Count; index++)
                {
                    var body = grids[level].Bodies[index];
                    var bounds = body.Grown(growth);
                    found.Clear();
                    for (var other = level; other < grids.Count; other++) grids[other].Collect(bounds, other == level ? index + 1 : 0, found);
                    foreach (var near in found)
                    {
                        if (body.Serial < near.Serial) visit(body, near);
                        else visit(near, body);
                    }
                }
            }
        }
    }
}
