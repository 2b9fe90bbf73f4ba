using System;
using System.Collections.Generic;
using System.Linq;

namespace Shardwright.Logic
{
    /// <summary>The triangles of a collider: a preset has only its points, and a MeshCollider needs a mesh.</summary>
    public class HullMesh
    {
        public readonly Vec[] Vertices;
        /// <summary>Three indices each, with (b - a) × (c - a) pointing outwards. Empty for points with no volume.</summary>
        public readonly int[] Triangles;

        public HullMesh(IReadOnlyList<Vec> points)
        {
            Func<Func<Vec, double>, Vec> furthest = measure => points.OrderBy(measure).Last();
            var a = furthest(point => point.X);
            var b = furthest(point => (point - a).Length);
            var c = furthest(point => (b - a).Cross(point - a).Length);
            var normal = (b - a).Cross(c - a);
            var d = furthest(point => Math.Abs(normal.Dot(point - a)));
            var height = normal.Dot(d - a);
            var hull = new Polytope();
            if (height == 0 || !(height < 0 ? hull.Start(a, b, c, d) : hull.Start(a, c, b, d))) hull.FaceCount = 0;
            foreach (var point in points) hull.Add(point);

            var corners = hull.Faces.Take(hull.FaceCount).SelectMany(face => new[] { face.A, face.B, face.C }).ToList();
            var used = corners.Distinct().ToList();
            Vertices = used.Select(index => hull.Vertices[index]).ToArray();
            Triangles = corners.Select(index => used.IndexOf(index)).ToArray();
        }
    }
}
