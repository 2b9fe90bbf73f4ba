using System.Collections.Generic;
using Shardwright.Logic;
using UnityEngine;

namespace Shardwright
{
    /// <summary>Pushes the scene's PushApartBody components apart, after the game has moved them and before cameras follow.</summary>
    [DefaultExecutionOrder(-100)]
    public class PushApartWorld : MonoBehaviour
    {
        [Tooltip("The .masses.json file that Shardwright saved.")]
        public TextAsset massTable;
        [Tooltip("Ignore z.")]
        public bool twoDimensional;
        [Tooltip("In 2D, y is north: there is no vertical lock, and each class has its shape from above.")]
        public bool topDown;

        /// <summary>Bodies that are enabled, in the order in which they came.</summary>
        internal static readonly List<PushApartBody> Members = new List<PushApartBody>();

        /// <summary>The layers in use, and the pairs of layers that have been warned of.</summary>
        readonly HashSet<int> layers = new HashSet<int>(), warned = new HashSet<int>();
        readonly List<PushApartBody> playing = new List<PushApartBody>();
        PushWorld world;

        void Start()
        {
            if (massTable == null) Debug.LogError("Give PushApartWorld a mass table.", this);
            else world = new PushWorld(Conversions.ReadMassTable(massTable), twoDimensional ? 2 : 3, twoDimensional && topDown);
        }

        void LateUpdate()
        {
            if (world == null || Time.deltaTime == 0) return;
            // A copy, as a controller's move can call game code that enables or disables bodies.
            playing.Clear();
            playing.AddRange(Members);
            foreach (var member in playing)
            {
                if (member.World != world && member.Join(world)) WarnIfLayersCollide(member);
                member.BeforeStep();
            }
            world.Step(Time.deltaTime);
            foreach (var member in playing) member.AfterStep();
        }

        /// <summary>Controllers that still collide stand on each other's heads and jam, whatever the table says.</summary>
        void WarnIfLayersCollide(PushApartBody member)
        {
            var layer = member.gameObject.layer;
            layers.Add(layer);
            foreach (var other in layers)
            {
                var excluded = (member.Controller.excludeLayers.value >> other & 1) != 0;
                if (excluded || Physics.GetIgnoreLayerCollision(layer, other)) continue;
                if (!warned.Add(1 << layer | 1 << other)) continue;
                Debug.LogWarning(
                    $"The layers \"{LayerMask.LayerToName(layer)}\" and \"{LayerMask.LayerToName(other)}\" hold pushed characters but still collide. " +
                    "Give characters a layer of their own, and untick it against itself in Project Settings > Physics.",
                    member);
            }
        }
    }
}
