using System;
using System.Collections.Generic;
using UnityEngine;
using Random = UnityEngine.Random;

namespace Shardwright
{
    /// <summary>Grit and dust for every break and landing of every prop. One in a scene is enough.</summary>
    public class Dust : MonoBehaviour
    {
        const float PuffSeconds = 2, GritSeconds = 1.6f;
        const int Texels = 32;

        /// <summary>Each material's colour. Its alpha is how thick a cloud it raises beside its grit.</summary>
        static readonly Dictionary<string, Color> Powders = new Dictionary<string, Color>
        {
            ["concrete"] = new Color(0.71f, 0.69f, 0.66f, 0.4f),
            ["brick"] = new Color(0.73f, 0.52f, 0.41f, 0.4f),
            ["stone"] = new Color(0.76f, 0.73f, 0.66f, 0.32f),
            ["ceramic"] = new Color(0.9f, 0.86f, 0.78f, 0.16f),
            ["wood"] = new Color(0.79f, 0.66f, 0.46f, 0.12f),
            ["ice"] = new Color(0.89f, 0.95f, 0.98f, 0.16f),
            ["glass"] = new Color(0.81f, 0.93f, 0.9f, 0),
            ["steel"] = new Color(1, 0.77f, 0.44f, 0),
        };

        [Tooltip("Particle systems of your own, in world space, in place of the built-in ones.")]
        public ParticleSystem cloud, grit;

        /// <summary>What it has made, which outlives a scene unless it is destroyed.</summary>
        readonly List<UnityEngine.Object> assets = new List<UnityEngine.Object>();

        public void Emit(PieceEvent piece)
        {
            var powder = Powders[Powders.ContainsKey(piece.Material ?? "") ? piece.Material : "concrete"];
            var vigour = Math.Min(1.5f, 0.5f + piece.Speed / 4);
            for (var left = powder.a > 0 ? Math.Min(5, 1 + 8 * piece.Size) : 0; left >= 1; left--)
            {
                var radius = Math.Min(0.8f, piece.Size * vigour * (0.9f + Random.value));
                Add(cloud, piece, Random.insideUnitSphere * (5 * radius * vigour), radius, powder, PuffSeconds);
            }
            for (var left = Math.Min(12, 2 + 30 * piece.Size) * vigour; left >= 1; left--)
            {
                var shade = 0.6f + 0.4f * Random.value;
                var color = new Color(shade * powder.r, shade * powder.g, shade * powder.b, 1);
                var radius = Math.Min(0.02f, 0.07f * piece.Size) * (0.4f + Random.value);
                Add(grit, piece, (Random.insideUnitSphere * 2 + Vector3.up) * vigour, radius, color, GritSeconds);
            }
        }

        static void Add(ParticleSystem system, PieceEvent piece, Vector3 velocity, float radius, Color color, float seconds)
        {
            var place = piece.Point + Random.insideUnitSphere * (piece.Size / 2);
            system.Emit(new ParticleSystem.EmitParams { position = place, velocity = velocity, startSize = 2 * radius, startColor = color, startLifetime = seconds }, 1);
        }

        void Awake()
        {
            if (cloud == null)
            {
                cloud = NewSystem("Cloud", 1, 0, AnimationCurve.EaseInOut(0, 0.4f, 1, 1.4f));
                var slowing = cloud.limitVelocityOverLifetime;
                slowing.enabled = true;
                slowing.limit = 100;
                slowing.drag = 3;
                var thinning = cloud.colorOverLifetime;
                thinning.enabled = true;
                thinning.color = new Gradient { alphaKeys = new[] { new GradientAlphaKey(1, 0), new GradientAlphaKey(0.25f, 0.5f), new GradientAlphaKey(0, 1) } };
            }
            if (grit == null)
            {
                grit = NewSystem("Grit", 0.1f, 1, AnimationCurve.EaseInOut(0.7f, 1, 1, 0));
                var landing = grit.collision;
                landing.enabled = true;
                landing.type = ParticleSystemCollisionType.World;
                landing.enableDynamicColliders = false;
                landing.bounce = 0.2f;
                landing.dampen = 0.5f;
            }
        }

        void OnEnable() => Breakable.Stirred += Emit;

        void OnDisable() => Breakable.Stirred -= Emit;

        void OnDestroy() => assets.ForEach(Destroy);

        /// <summary>Its particles are discs that fade over the outer share of their radius that is soft.</summary>
        ParticleSystem NewSystem(string title, float soft, float gravity, AnimationCurve size)
        {
            var system = new GameObject(title).AddComponent<ParticleSystem>();
            system.transform.SetParent(transform, false);
            var main = system.main;
            main.simulationSpace = ParticleSystemSimulationSpace.World;
            main.gravityModifier = gravity;
            var emission = system.emission;
            emission.enabled = false;
            var sizing = system.sizeOverLifetime;
            sizing.enabled = true;
            sizing.size = new ParticleSystem.MinMaxCurve(1, size);

            var disc = new Texture2D(Texels, Texels);
            for (var i = 0; i < Texels * Texels; i++)
            {
                var rim = new Vector3(2 * (i % Texels) + 1 - Texels, 2 * (i / Texels) + 1 - Texels, 0).magnitude / Texels;
                disc.SetPixel(i % Texels, i / Texels, new Color(1, 1, 1, Mathf.SmoothStep(0, 1, (1 - rim) / soft)));
            }
            disc.Apply();
            // Of the shaders that every build includes, this one blends and takes a particle's colour.
            var material = new Material(Shader.Find("Sprites/Default")) { mainTexture = disc };
            system.GetComponent<ParticleSystemRenderer>().sharedMaterial = material;
            assets.AddRange(new UnityEngine.Object[] { disc, material });
            return system;
        }
    }
}
