using System;

namespace Shardwright.Logic
{
    /// <summary>A convex hull that grows a point at a time.</summary>
    class Polytope
    {
        const int MaxVertices = 1024, MaxFaces = 2 * MaxVertices;
        const double Coplanar = 1e-11;

        public struct Face
        {
            public int A, B, C;
            /// <summary>Outwards.</summary>
            public Vec Normal;
            /// <summary>Of the origin, behind the face.</summary>
            public double Depth;
        }

        public readonly Vec[] Vertices = new Vec[MaxVertices];
        public readonly Face[] Faces = new Face[MaxFaces];
        public int VertexCount, FaceCount;
        /// <summary>The edges round the faces that a new point replaces, each as from * MaxVertices + to.</summary>
        readonly int[] horizon = new int[3 * MaxFaces];
        int horizonCount;

        /// <summary>Starts as a tetrahedron. The fourth point must lie behind the face of the first three.</summary>
        public bool Start(Vec a, Vec b, Vec c, Vec d)
        {
            Vertices[0] = a;
            Vertices[1] = b;
            Vertices[2] = c;
            Vertices[3] = d;
            VertexCount = 4;
            FaceCount = 0;
            return AddFace(0, 1, 2) && AddFace(1, 0, 3) && AddFace(2, 1, 3) && AddFace(0, 2, 3);
        }

        /// <summary>Returns false if the hull did not grow.</summary>
        public bool Add(Vec point)
        {
            if (VertexCount == MaxVertices) return false;
            var added = VertexCount++;
            Vertices[added] = point;
            horizonCount = 0;
            for (var i = FaceCount - 1; i >= 0; i--)
            {
                var face = Faces[i];
                if (face.Normal.Dot(point) - face.Depth <= Coplanar) continue;
                ToggleEdge(face.A, face.B);
                ToggleEdge(face.B, face.C);
                ToggleEdge(face.C, face.A);
                Faces[i] = Faces[--FaceCount];
            }
            for (var i = 0; i < horizonCount; i++)
            {
                if (!AddFace(horizon[i] / MaxVertices, horizon[i] % MaxVertices, added)) return false;
            }
            return horizonCount > 0;
        }

        /// <summary>For an origin outside: the direction from the hull's nearest point to it, and minus that distance.</summary>
        public Separation FindNearest()
        {
            var nearest = new Separation(default(Vec), double.NegativeInfinity);
            for (var i = 0; i < FaceCount; i++)
            {
                var face = Faces[i];
                if (face.Depth >= 0) continue;
                var beyond = TryEdge(face, face.A, face.B, ref nearest) | TryEdge(face, face.B, face.C, ref nearest) | TryEdge(face, face.C, face.A, ref nearest);
                if (!beyond) return new Separation(face.Normal, face.Depth);
            }
            return new Separation(nearest.Direction.Unit, nearest.Depth);
        }

        bool TryEdge(Face face, int from, int to, ref Separation nearest)
        {
            Vec start = Vertices[from], edge = Vertices[to] - start;
            if (edge.Cross(face.Normal).Dot(start) >= 0) return false;
            var way = -(start + Math.Max(0, Math.Min(1, -start.Dot(edge) / edge.Dot(edge))) * edge);
            if (-way.Length > nearest.Depth) nearest = new Separation(way, -way.Length);
            return true;
        }

        /// <summary>An edge between two replaced faces comes twice, and is no part of the horizon.</summary>
        void ToggleEdge(int from, int to)
        {
            for (var i = 0; i < horizonCount; i++)
            {
                if (horizon[i] != to * MaxVertices + from) continue;
                horizon[i] = horizon[--horizonCount];
                return;
            }
            horizon[horizonCount++] = from * MaxVertices + to;
        }

        bool AddFace(int a, int b, int c)
        {
            var across = (Vertices[b] - Vertices[a]).Cross(Vertices[c] - Vertices[a]);
            if (FaceCount == MaxFaces || !across.HasDirection) return false;
            var normal = across.Unit;
            Faces[FaceCount++] = new Face { A = a, B = b, C = c, Normal = normal, Depth = normal.Dot(Vertices[a]) };
            return true;
        }
    }
}
