using System;
using System.Linq;
using Shardwright.Logic;
using UnityEngine;

namespace Shardwright
{
    /// <summary>An island that has come loose, or a dynamic prop: one rigid body, whose local space is still the preset's.</summary>
    [AddComponentMenu("")]
    public class Debris : MonoBehaviour
    {
        /// <summary>The child of each fragment that holds its colliders.</summary>
        public const string CollidersName = "Shardwright colliders";

        internal const float FadeSeconds = 0.6f, CrushedSeconds = 0.2f;
        /// <summary>Fragments interlock, and would jam in their hole: a thrown one has smaller hulls until it is clear.</summary>
        const float CrushedSize = 0.6f;
        const float EvictionSeconds = 0.2f;

        public int[] Fragments { get; private set; }
        public Rigidbody Body { get; private set; }
        public Breakable Prop => placed.Owner;

        /// <summary>The side of a cube of its volume, and how far its mass lies from an axis through its centre, in metres.</summary>
        internal float Size, Gyration;
        /// <summary>Seconds until it is gone, and until its hulls are full size again.</summary>
        internal float Life, Crushed;
        /// <summary>The speed that it has lost in the last few steps.</summary>
        internal float Shock;
        /// <summary>As the last step began.</summary>
        internal Motion Before;

        PlacedProp placed;
        Vec centre;
        float fade = FadeSeconds;
        /// <summary>The hardest contact of the last step.</summary>
        Touch touch;

        internal Motion Motion => new Motion { Pivot = transform.FromPreset(centre), Velocity = Body.linearVelocity, Spin = Body.angularVelocity };

        /// <summary>Takes it out of the game. Unlike Destroy, this leaves its fragments for when the prop is mended.</summary>
        public void Vanish() => placed.Rubble.Vanish(this);

        internal void Become(PlacedProp prop, int[] fragments, float life, float crushed)
        {
            placed = prop;
            Fragments = fragments;
            Life = life;
            Crushed = crushed;
            var members = fragments.Select(index => prop.Preset.fragments[index]).ToArray();
            var scale = transform.lossyScale;
            var mass = new MassProperties(members, scale);
            centre = mass.Centre;
            Size = (float)Math.Pow(members.Sum(member => member.volume) * prop.Growth, 1.0 / 3);
            Gyration = (float)Math.Sqrt((mass.Inertia.x + mass.Inertia.y + mass.Inertia.z) / (3 * mass.Mass));
            Body = GetComponent<Rigidbody>();
            Body.mass = mass.Mass;
            // A Rigidbody's centre takes no scale from its transform.
            Body.centerOfMass = Vector3.Scale(centre.Mirrored().ToVector3(), scale);
            Body.inertiaTensor = mass.Inertia;
            Body.inertiaTensorRotation = mass.Frame;
            Scale();
        }

        internal void Move(Motion motion)
        {
            if (!Body.isKinematic)
            {
                Body.linearVelocity = motion.At(Motion.Pivot);
                Body.angularVelocity = motion.Spin;
            }
            Before = Motion;
        }

        /// <summary>It meets nothing more, and shrinks away on its course.</summary>
        internal void Evict()
        {
            placed.Rubble.Forget(this);
            Body.detectCollisions = Body.useGravity = false;
            Life = EvictionSeconds * Math.Min(1, Life / fade);
            fade = EvictionSeconds;
        }

        void OnCollisionEnter(Collision collision) => OnCollisionStay(collision);

        void OnCollisionStay(Collision collision)
        {
            var impulse = collision.impulse.magnitude;
            if (collision.contactCount == 0 || impulse <= touch.Impulse) return;
            var contact = collision.GetContact(0);
            touch = new Touch { Point = contact.point, Normal = contact.normal, Impulse = impulse };
        }

        void FixedUpdate()
        {
            var last = touch;
            touch = new Touch();
            if (Body.IsSleeping() || !placed.Rubble.Holds(this)) return;
            placed.Collisions.Land(this, last, Time.fixedDeltaTime);
            Prop.Finish(0);
        }

        void Update()
        {
            var wasCrushed = Crushed > 0;
            Crushed = Math.Max(0, Crushed - Time.deltaTime);
            Life -= Time.deltaTime;
            if (Life <= 0) Vanish();
            else if (Life < fade || (wasCrushed && Crushed == 0)) Scale();
        }

        void OnDestroy()
        {
            placed.Rubble.Lose(this);
        }

        void Scale() => placed.Model.Scale(Fragments, Mathf.SmoothStep(0, 1, Life / fade), Crushed > 0 ? CrushedSize : 1);
    }
}
