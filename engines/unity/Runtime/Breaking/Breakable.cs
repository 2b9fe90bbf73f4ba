using System;
using System.Collections.Generic;
using System.Linq;
using Shardwright.Logic;
using UnityEngine;

namespace Shardwright
{
    /// <summary>
    /// A prop that breaks. Assets > Shardwright > Build Prefab sets it up. This folder is a port of src/three, which explains
    /// the constants. A call with a number that makes no sense throws an ArgumentException, and changes nothing.
    /// </summary>
    public class Breakable : MonoBehaviour
    {
        [Serializable]
        public class Variant
        {
            public TextAsset preset;
            public GameObject fractured;
            [Tooltip("In the preset's order.")]
            public Transform[] fragments;
        }

        public GameObject intact;
        [Tooltip("The first hit chooses the one that was made nearest to it.")]
        public Variant[] variants;
        [Tooltip("The whole prop is a Rigidbody that can be pushed and thrown. Its anchors are ignored.")]
        public bool isDynamic;
        [Tooltip("A Rigidbody that runs into the prop hits it.")]
        public bool contactDamage;
        [Tooltip("The layer of what has come loose. With -1 it keeps its own.")]
        [Range(-1, 31)]
        public int debrisLayer = -1;

        /// <summary>For sound: once for each island that comes loose, and each time that one lands.</summary>
        public event Action<PieceEvent> Broke, Landed;
        /// <summary>Both kinds of event, of every prop.</summary>
        internal static event Action<PieceEvent> Stirred;

        /// <summary>Null for as long as one static model will do.</summary>
        PlacedProp placed;
        int variant;
        bool isChosen;

        /// <summary>Whether anything has come loose.</summary>
        public bool IsBroken => placed != null && placed.IsBroken;

        /// <summary>Whether every fragment has come loose and faded.</summary>
        public bool IsGone => placed != null && placed.Structure.Standing.Count == 0 && placed.Rubble.IsEmpty;

        /// <summary>The indices of the fragments that have not come loose.</summary>
        public IReadOnlyList<int> Standing => Placed.Structure.Standing;

        /// <summary>Of a dynamic prop: its own Rigidbody, which stays with the heaviest island. Null once that has gone.</summary>
        public Rigidbody Body => isDynamic ? Placed.Rubble.Main?.Body : null;

        PlacedProp Placed => placed ?? Begin(0, Read(0));

        /// <summary>The prop that a collider is part of, standing or fallen, or null.</summary>
        public static Breakable Of(Collider collider)
        {
            var piece = collider.GetComponentInParent<Debris>();
            return piece != null ? piece.Prop : collider.GetComponentInParent<Breakable>();
        }

        /// <summary>Strikes the part of the prop nearest the point, and kicks the debris around it. Returns how many islands came loose.</summary>
        /// <param name="point">In world space.</param>
        /// <param name="direction">The way it travels, in world space. Zero bursts outwards from the point.</param>
        /// <param name="strength">1 is the preset's ordinary hit.</param>
        public int Hit(Vector3 point, Vector3 direction, float strength = 1)
        {
            if (!point.IsSound() || !direction.IsSound()) throw new ArgumentException("A hit's point and direction must be finite, within ±1e12.");
            if (!(strength >= 0 && strength <= 1e12)) throw new ArgumentException("A hit's strength must be a finite number from 0 to 1e12.");
            if (!isChosen && !IsBroken && variants.Length > 1)
            {
                var presets = variants.Select((_, index) => Read(index)).ToList();
                var nearest = Variants.Nearest(presets, transform.ToPreset(point), UnityEngine.Random.value);
                if (placed == null || nearest != variant) Begin(nearest, presets[nearest]);
            }
            isChosen = true;
            return Finish(Strikes.Strike(Placed, point, direction, strength));
        }

        /// <summary>Takes fragments out, by their indices, and lets what they held up fall. Returns how many islands that made.</summary>
        public int RemoveFragments(params int[] fragments) => Finish(Placed.Remove(fragments));

        /// <summary>The index of the fragment nearest a point, standing or fallen. Null if all have gone.</summary>
        public int? FragmentAt(Vector3 point)
        {
            if (!point.IsSound()) throw new ArgumentException("The point must be finite, within ±1e12.");
            var nearest = Placed.Model.Nearest(Placed.Fixed.Concat(Placed.Rubble.Pieces.SelectMany(piece => piece.Fragments)), point);
            return float.IsInfinity(nearest.Gap) ? (int?)null : nearest.Fragment;
        }

        /// <summary>Its bonds and debris, ready for JsonUtility.</summary>
        public SavedProp Save() => new SavedProp
        {
            structure = Placed.Structure.Save(),
            pieces = Placed.Rubble.Pieces.Select(SavedPiece.Of).ToArray(),
            variant = variant,
        };

        /// <summary>Goes on from a state that Save gave for the same prefab and scale. It sends no events.</summary>
        public void Restore(SavedProp saved)
        {
            if (saved == null || !saved.IsSound(variants.Length)) throw new ArgumentException("The saved state is damaged, or is not what Save gave.");
            var preset = Read(saved.variant);
            var structure = new Structure(preset);
            var loose = structure.Restore(saved.structure);
            Begin(saved.variant, preset, structure).Restore(loose, saved.pieces);
            isChosen = saved.structure.worn.Length > 0;
            Finish(0);
        }

        /// <summary>Makes it whole again, where it is, from the objects that it already has.</summary>
        public void Mend()
        {
            placed?.Dispose();
            placed = null;
            isChosen = false;
            if (isDynamic) Placed.Rubble.Main.Move(new Motion());
        }

        /// <summary>Listeners are told last, so that they may do anything with the prop.</summary>
        internal int Finish(int result)
        {
            DebrisBudget.Enforce();
            foreach (var told in placed.Finish())
            {
                Stirred?.Invoke(told.Event);
                (told.IsLanding ? Landed : Broke)?.Invoke(told.Event);
            }
            return result;
        }

        void FixedUpdate()
        {
            if (placed == null && !isDynamic && !contactDamage) return;
            if (contactDamage) Placed.Collisions.MeetBodies(Time.fixedDeltaTime);
            Placed.BearWeight(Time.fixedDeltaTime);
            Finish(0);
        }

        void OnDestroy()
        {
            placed?.Rubble.Destroy();
        }

        Preset Read(int index)
        {
            var preset = Conversions.ReadPreset(variants[index].preset);
            foreach (var fragment in preset.fragments.Where(_ => isDynamic))
            {
                fragment.anchored = false;
                fragment.support = 0;
            }
            return preset;
        }

        PlacedProp Begin(int index, Preset preset, Structure structure = null)
        {
            var scale = transform.lossyScale;
            if (scale.x * scale.y * scale.z == 0) throw new ArgumentException("A prop cannot have a scale of zero.");
            placed?.Dispose();
            variant = index;
            return placed = new PlacedProp(this, new Model(intact, variants[index], isDynamic), preset, structure ?? new Structure(preset));
        }
    }
}
