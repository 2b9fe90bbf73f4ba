using System.Collections.Generic;

namespace UnityEngine
{
    public class ParticleSystem : Component
    {
        /// <summary>No part of Unity's API.</summary>
        public readonly List<EmitParams> Emitted = new List<EmitParams>();
        public void Emit(EmitParams emitParams, int count) => Emitted.Add(emitParams);
        public extern MainModule main { get; }
        public extern EmissionModule emission { get; }
        public extern CollisionModule collision { get; }
        public extern SizeOverLifetimeModule sizeOverLifetime { get; }
        public extern ColorOverLifetimeModule colorOverLifetime { get; }
        public extern LimitVelocityOverLifetimeModule limitVelocityOverLifetime { get; }

        public struct EmitParams { public Vector3 position, velocity; public float startSize, startLifetime; public Color startColor; }
        public struct MainModule { public ParticleSystemSimulationSpace simulationSpace; public MinMaxCurve gravityModifier; }
        public struct EmissionModule { public bool enabled; }
        public struct CollisionModule { public bool enabled, enableDynamicColliders; public ParticleSystemCollisionType type; public MinMaxCurve bounce, dampen; }
        public struct SizeOverLifetimeModule { public bool enabled; public MinMaxCurve size; }
        public struct ColorOverLifetimeModule { public bool enabled; public MinMaxGradient color; }
        public struct LimitVelocityOverLifetimeModule { public bool enabled; public MinMaxCurve limit, drag; }
        public struct MinMaxGradient { public static extern implicit operator MinMaxGradient(Gradient gradient); }

        public struct MinMaxCurve
        {
            public extern MinMaxCurve(float multiplier, AnimationCurve curve);
            public static extern implicit operator MinMaxCurve(float constant);
        }
    }

    public struct Color
    {
        public float r, g, b, a;
        public Color(float r, float g, float b, float a) { this.r = r; this.g = g; this.b = b; this.a = a; }
    }

    public class Texture2D : Object
    {
        public extern Texture2D(int width, int height);
        public extern void SetPixel(int x, int y, Color color);
        public extern void Apply();
    }

    public class AnimationCurve { public static extern AnimationCurve EaseInOut(float timeStart, float valueStart, float timeEnd, float valueEnd); }
    public class Gradient { public GradientAlphaKey[] alphaKeys; }
    public struct GradientAlphaKey { public extern GradientAlphaKey(float alpha, float time); }
    public class Material : Object { public Material(Shader shader) { } public Texture2D mainTexture; }
    public class Shader : Object { public static extern Shader Find(string name); }
    public class ParticleSystemRenderer : Renderer { }
    public enum ParticleSystemCollisionType { World }
    public enum ParticleSystemSimulationSpace { World }
}
