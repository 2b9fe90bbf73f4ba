// This folder stands in for the part of Unity 6 that the package uses. What is `extern` only compiles. The rest runs, simply.
using System;

namespace UnityEngine
{
    public struct Vector3
    {
        public float x, y, z;
        public Vector3(float x, float y, float z) { this.x = x; this.y = y; this.z = z; }
        public float this[int index] => index == 0 ? x : index == 1 ? y : z;
        public static Vector3 zero => new Vector3();
        public static Vector3 one => new Vector3(1, 1, 1);
        public static Vector3 up => new Vector3(0, 1, 0);
        public float sqrMagnitude => Dot(this, this);
        public float magnitude => (float)Math.Sqrt(sqrMagnitude);
        public Vector3 normalized => magnitude > 1e-5 ? this / magnitude : zero;
        public static Vector3 operator +(Vector3 a, Vector3 b) => new Vector3(a.x + b.x, a.y + b.y, a.z + b.z);
        public static Vector3 operator -(Vector3 a, Vector3 b) => a + b * -1;
        public static Vector3 operator *(Vector3 a, float d) => Scale(a, new Vector3(d, d, d));
        public static Vector3 operator /(Vector3 a, float d) => a * (1 / d);
        public static Vector3 Scale(Vector3 a, Vector3 b) => new Vector3(a.x * b.x, a.y * b.y, a.z * b.z);
        public static Vector3 Min(Vector3 a, Vector3 b) => new Vector3(Math.Min(a.x, b.x), Math.Min(a.y, b.y), Math.Min(a.z, b.z));
        public static Vector3 Max(Vector3 a, Vector3 b) => Min(a * -1, b * -1) * -1;
        public static float Dot(Vector3 a, Vector3 b) => a.x * b.x + a.y * b.y + a.z * b.z;
        public static Vector3 Cross(Vector3 a, Vector3 b) => new Vector3(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);
        public static Vector3 Project(Vector3 vector, Vector3 onNormal) => onNormal.normalized * Dot(vector, onNormal.normalized);
        public static Vector3 ProjectOnPlane(Vector3 vector, Vector3 planeNormal) => vector - Project(vector, planeNormal);
        public static Vector3 ClampMagnitude(Vector3 vector, float maxLength) => vector.normalized * Math.Min(maxLength, vector.magnitude);
    }

    public struct Quaternion
    {
        public float x, y, z, w;
        Quaternion(Vector3 v, float w) { x = v.x; y = v.y; z = v.z; this.w = w; }
        Vector3 V => new Vector3(x, y, z);
        public static Quaternion identity => new Quaternion(Vector3.zero, 1);
        public static Quaternion AngleAxis(float angle, Vector3 axis) =>
            new Quaternion(axis.normalized * (float)Math.Sin(angle * Math.PI / 360), (float)Math.Cos(angle * Math.PI / 360));
        public static Quaternion Inverse(Quaternion q) => new Quaternion(q.V * -1, q.w);
        public static float Dot(Quaternion a, Quaternion b) => Vector3.Dot(a.V, b.V) + a.w * b.w;
        public static Quaternion operator *(Quaternion a, Quaternion b) =>
            new Quaternion(b.V * a.w + a.V * b.w + Vector3.Cross(a.V, b.V), a.w * b.w - Vector3.Dot(a.V, b.V));
        public static Vector3 operator *(Quaternion q, Vector3 v) => v + Vector3.Cross(q.V, Vector3.Cross(q.V, v) + v * q.w) * 2;
    }

    public static class Mathf
    {
        public static float SmoothStep(float from, float to, float t)
        {
            t = Math.Max(0, Math.Min(1, t));
            return from + (to - from) * t * t * (3 - 2 * t);
        }
    }

    public static class Random
    {
        static readonly System.Random source = new System.Random(1);
        public static float value => (float)source.NextDouble();
        public static Vector3 insideUnitSphere => new Vector3(value, value, value) - Vector3.one / 2;
    }
}
