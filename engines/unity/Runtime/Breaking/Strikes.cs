using System;
using System.Linq;
using UnityEngine;

namespace Shardwright
{
    static class Strikes
    {
        /// <summary>Strength 1 kicks the debris within this share of the prop's size.</summary>
        const float KickReach = 0.3f;
        /// <summary>A fragment that is faster than this, in m/s, is not lodged.</summary>
        const float LodgedSpeed = 0.5f;

        /// <summary>Strikes the part of a prop nearest a hit, and kicks the debris around it. Returns how many islands it made.</summary>
        public static int Strike(PlacedProp prop, Vector3 point, Vector3 direction, float strength)
        {
            var parts = new Debris[] { null }.Concat(prop.Rubble.Pieces)
                .Select(piece => new { piece, near = prop.Model.Nearest(piece != null ? piece.Fragments : prop.Fixed, point) })
                .OrderBy(part => part.near.Gap)
                .ToList();
            var struck = parts[0].piece;
            // One fragment can't break, so one that is lodged in its crater passes the hit on.
            if (struck != null && struck.Fragments.Length == 1 && struck.Crushed <= 0 && struck.Body.linearVelocity.magnitude < LodgedSpeed)
            {
                var host = parts.First(part => part.piece == null || part.piece.Fragments.Length > 1);
                var isBehindHit = Vector3.Dot(host.near.Place - point, direction.normalized) < -host.near.Gap / 2;
                if (host.near.Gap < 2 * struck.Size && !isBehindHit && LiesWithin(prop, struck, host.piece)) struck = host.piece;
            }
            var count = Damage(prop, point, direction, strength, struck);
            foreach (var part in parts.Where(each => each.piece != null && prop.Rubble.Holds(each.piece))) Kick(prop, part.piece, point, direction, strength, part.near.Gap);
            return count;
        }

        /// <summary>Spends a hit on the bonds of a piece or, with none, of what is fixed. Returns how many islands it made.</summary>
        public static int Damage(PlacedProp prop, Vector3 point, Vector3 direction, double strength, Debris piece)
        {
            var frame = prop.FrameOf(piece);
            var islands = prop.Structure.Hit(frame.ToPreset(point), frame.WayToPreset(direction), strength, piece != null ? piece.Fragments[0] : (int?)null);
            prop.Release(islands, prop.MotionOf(piece), piece);
            return islands.Length;
        }

        /// <summary>Whether a piece lies where the prop once was, as its host lies now, and not on the ground beside it.</summary>
        static bool LiesWithin(PlacedProp prop, Debris piece, Debris host) =>
            Enumerable.Range(0, prop.Preset.fragments.Length).Any(index => (prop.PlaceOf(index, host) - piece.Motion.Pivot).magnitude < piece.Size);

        static void Kick(PlacedProp prop, Debris piece, Vector3 point, Vector3 direction, float strength, float gap)
        {
            var nearness = 1 - gap / (KickReach * prop.Size * Math.Sqrt(strength));
            if (!(nearness > 0)) return;
            var motion = piece.Motion;
            var speed = nearness * Math.Min(prop.Preset.explosionForce * Math.Pow(strength, 0.25), strength * prop.Preset.impulse / piece.Body.mass);
            var change = ((motion.Pivot - point).normalized + direction.normalized).normalized * (float)speed;
            // A force would show only after the next step, where it could be taken for a landing.
            motion.Velocity += change;
            if (gap == 0) motion.Spin += Vector3.Cross(point - motion.Pivot, change) / (piece.Gyration * piece.Gyration);
            piece.Move(motion);
        }
    }
}
