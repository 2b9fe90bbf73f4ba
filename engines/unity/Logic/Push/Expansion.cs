using System;

namespace Shardwright.Logic
{
    /// <summary>GJK and EPA as one loop: a polytope grows inside the Minkowski difference, towards its nearest boundary.</summary>
    struct Expansion
    {
        const double Precision = 1e-8, Skin = 1e-10;
        const int MaxRoundedVertices = 128;

        [ThreadStatic] static Polytope hull;
        Convex a, b;
        bool horizontal, rounded;

        public static Separation Separate(Convex a, Convex b, bool horizontal)
        {
            hull = hull ?? new Polytope();
            return new Expansion { a = a, b = b, horizontal = horizontal, rounded = horizontal && a.Radius + b.Radius > 0 }.Run();
        }

        Separation Run()
        {
            var best = new Separation(new Vec(-1, 0, 0), double.PositiveInfinity);
            var growing = StartTetrahedron();
            while (growing)
            {
                var probe = ChooseProbe();
                Vec point = Support(probe.Direction), allowed = Allowed(probe.Direction);
                var depth = probe.Direction.Dot(point) / allowed.Length;
                if (allowed.Length > Skin && depth < best.Depth) best = new Separation(allowed.Unit, depth);
                if (best.Depth - probe.Depth < Precision || (rounded && hull.VertexCount == MaxRoundedVertices)) break;
                growing = hull.Add(point);
            }
            if (double.IsPositiveInfinity(best.Depth)) best.Depth = 0;
            if (!horizontal) best.Depth += a.Radius + b.Radius;
            return best;
        }

        Vec Allowed(Vec move) => new Vec(move.X, horizontal ? 0 : move.Y, a.Planar ? 0 : move.Z);

        /// <summary>The face that the origin reaches first by an allowed move or, from outside, the nearest point.</summary>
        Separation ChooseProbe()
        {
            var probe = new Separation(default(Vec), double.PositiveInfinity);
            for (var i = 0; i < hull.FaceCount; i++)
            {
                var face = hull.Faces[i];
                if (face.Depth < -Skin) return hull.FindNearest();
                var allowed = horizontal || a.Planar ? Allowed(face.Normal).Length : 1;
                if (face.Depth < probe.Depth * allowed && allowed > Skin) probe = new Separation(face.Normal, face.Depth / allowed);
            }
            return probe;
        }

        /// <summary>In 2D, the set is made a tall prism.</summary>
        Vec Support(Vec direction)
        {
            var point = a.Position - b.Position + (Furthest(a.Points, direction) - Furthest(b.Points, -direction));
            var outwards = new Vec(direction.X, direction.Y, a.Planar ? 0 : direction.Z);
            if (rounded && outwards.Length > Skin) point += (a.Radius + b.Radius) / outwards.Length * outwards;
            if (a.Planar) point.Z = (direction.Z < 0 ? -2 : 2) * (a.Reach + b.Reach);
            return point;
        }

        static Vec Furthest(Vec[] points, Vec direction)
        {
            var best = default(Vec);
            var most = double.NegativeInfinity;
            foreach (var point in points)
            {
                var along = direction.Dot(point);
                if (along <= most) continue;
                most = along;
                best = point;
            }
            return best;
        }

        bool StartTetrahedron()
        {
            var askew = new Vec(0.8, 0.48, 0.36);
            Vec first = Support(askew), second = Support(-askew), side = second - first;
            var axis = Math.Abs(side.X) < Math.Abs(side.Y) ? new Vec(1, 0, 0) : new Vec(0, 1, 0);
            bool behind;
            var third = FurtherSupport(side.Cross(axis).Unit, first, out behind);
            var fourth = FurtherSupport(side.Cross(third - first).Unit, first, out behind);
            return behind ? hull.Start(first, second, third, fourth) : hull.Start(first, third, second, fourth);
        }

        /// <summary>Whichever lies further from the point: the support along the direction, or against it.</summary>
        Vec FurtherSupport(Vec direction, Vec from, out bool behind)
        {
            Vec along = Support(direction), against = Support(-direction);
            behind = (-direction).Dot(against - from) > direction.Dot(along - from);
            return behind ? against : along;
        }
    }
}
