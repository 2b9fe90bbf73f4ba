using System.Collections.Generic;
using System.Linq;
using UnityEngine;

namespace Shardwright
{
    /// <summary>The bodies of one prop, from when they come loose until they have faded.</summary>
    class Rubble
    {
        const float AngularDamping = 0.6f, FastestSpin = 50;

        /// <summary>Those that can be hit, in the order in which they came.</summary>
        public readonly List<Debris> Pieces = new List<Debris>();
        /// <summary>Those too that the budget has evicted.</summary>
        readonly HashSet<Debris> shown = new HashSet<Debris>();
        readonly Debris[] pieceOf;
        readonly PlacedProp prop;
        /// <summary>The body of a dynamic prop that has nothing left to rest on, and would fall for ever.</summary>
        Rigidbody parked;

        public Rubble(PlacedProp prop)
        {
            this.prop = prop;
            pieceOf = new Debris[prop.Preset.fragments.Length];
        }

        /// <summary>Of a dynamic prop: the piece on the prop's own object, which carries the static parts and the game's scripts.</summary>
        public Debris Main { get; private set; }
        public bool IsEmpty => shown.Count == 0;
        public Debris PieceOf(int fragment) => pieceOf[fragment];
        public bool Holds(Debris piece) => ReferenceEquals(pieceOf[piece.Fragments[0]], piece);

        public Debris Add(int[] fragments, Vector3 position, Quaternion rotation, float life, float crushed, bool isMain)
        {
            var owner = prop.Owner;
            var holder = isMain ? owner.gameObject : new GameObject($"{owner.name} debris") { layer = owner.gameObject.layer };
            if (!isMain) holder.transform.localScale = owner.transform.lossyScale;
            holder.transform.SetPositionAndRotation(position, rotation);
            if (holder.GetComponent<Rigidbody>() == null)
            {
                var body = holder.AddComponent<Rigidbody>();
                body.interpolation = RigidbodyInterpolation.Interpolate;
                body.maxAngularVelocity = FastestSpin;
                if (!isMain) body.angularDamping = AngularDamping;
            }
            var layer = fragments.Length == pieceOf.Length && isMain ? -1 : owner.debrisLayer;
            foreach (var fragment in fragments) prop.Model.Carry(fragment, isMain ? null : holder.transform, layer);

            var piece = holder.AddComponent<Debris>();
            piece.Become(prop, fragments, life, crushed);
            foreach (var fragment in fragments) pieceOf[fragment] = piece;
            Pieces.Add(piece);
            shown.Add(piece);
            if (isMain) Main = piece;
            else DebrisBudget.Ledger.Add(piece);
            return piece;
        }

        /// <summary>Ends a piece, whose fragments must have other places by the end of the frame.</summary>
        public void Remove(Debris piece)
        {
            Lose(piece);
            piece.enabled = false;
            Object.Destroy(piece.gameObject == prop.Owner.gameObject ? (Object)piece : piece.gameObject);
        }

        public void Vanish(Debris piece)
        {
            if (!shown.Contains(piece)) return;
            prop.Model.Stow(piece.Fragments);
            Remove(piece);
            Wake();
        }

        /// <summary>From now on a piece is only seen.</summary>
        public void Forget(Debris piece)
        {
            if (!Holds(piece)) return;
            foreach (var fragment in piece.Fragments) pieceOf[fragment] = null;
            Pieces.Remove(piece);
            DebrisBudget.Ledger.Remove(piece);
            if (ReferenceEquals(piece, Main)) Main = null;
        }

        /// <summary>Also for a piece that the game has destroyed.</summary>
        public void Lose(Debris piece)
        {
            Forget(piece);
            shown.Remove(piece);
        }

        /// <summary>Rubble that slept on what has just left must fall.</summary>
        public void Wake()
        {
            foreach (var piece in Pieces) piece.Body.WakeUp();
        }

        public void ParkIfEmpty(Rigidbody body)
        {
            if (Main != null || body.isKinematic) return;
            body.isKinematic = true;
            parked = body;
        }

        public void Destroy()
        {
            foreach (var piece in shown.ToList()) Remove(piece);
            if (parked != null) parked.isKinematic = false;
        }
    }
}
