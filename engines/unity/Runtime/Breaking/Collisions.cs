using System;
using System.Collections.Generic;
using System.Linq;
using Shardwright.Logic;
using UnityEngine;

namespace Shardwright
{
    /// <summary>With no impulse, there was none.</summary>
    struct Touch
    {
        public Vector3 Point, Normal;
        public float Impulse;
    }

    /// <summary>What collisions do to a prop: its pieces land, and other bodies run into it.</summary>
    class Collisions
    {
        /// <summary>The loss of speed, in m/s, that counts as a landing, and as a crash that strains an island's bonds.</summary>
        const float Landing = 1, Crash = 2;
        const float ShockSeconds = 0.025f, Stopped = 0.6f, Splash = 0.2f;
        /// <summary>In m/s: a slower body only leans on the prop; harm grows with energy above Swift; a faster one is not seen coming.</summary>
        const float Gentle = 1.25f, Swift = 6, Fastest = 200;
        const float LookAhead = 1.2f, Bite = 0.25f, ReboundSeconds = 0.1f;
        const int MostBites = 12;

        readonly PlacedProp prop;
        /// <summary>For each body that did not get through, the seconds for which it is left to bounce off.</summary>
        readonly Dictionary<Rigidbody, float> rebounding = new Dictionary<Rigidbody, float>();

        public Collisions(PlacedProp prop)
        {
            this.prop = prop;
        }

        /// <summary>Looks at how a piece's motion has changed in the last step.</summary>
        public void Land(Debris piece, Touch touch, float seconds)
        {
            Motion before = piece.Before, after = piece.Motion;
            before.Pivot = after.Pivot;
            var remembered = piece.Shock * (float)Math.Pow(0.5, seconds / ShockSeconds);
            var lost = SpeedLost(piece.Gyration, before, after);
            var shock = remembered + lost;
            var isHard = shock > Landing && lost > Landing / 4;
            // The game may have stopped it in the air, which is no landing.
            var hasLanded = isHard && touch.Impulse > 0;
            piece.Before = after;
            piece.Shock = isHard && !hasLanded ? 0 : Math.Min(shock, Crash);
            if (hasLanded && remembered < Landing) prop.Tell(true, piece, touch.Point, shock);
            if (piece.Fragments.Length == 1) return;
            if (prop.Preset.stress < 0 && !prop.IsDynamic) Crumble(piece, before, after);
            else if (hasLanded && shock > Crash) Shatter(piece, before, after, touch, shock - Crash);
        }

        /// <summary>Has every body that will run into the prop in the next step hit it now, so that it can carry on through.</summary>
        public void MeetBodies(float seconds)
        {
            foreach (var body in rebounding.Keys.ToList())
            {
                if (rebounding[body] > seconds) rebounding[body] -= seconds;
                else rebounding.Remove(body);
            }
            var targets = prop.Rubble.Pieces.Where(piece => piece.Fragments.Length > 1).ToList();
            if (prop.Fixed.Count > 0) targets.Add(null);
            if (targets.Count == 0) return;
            var middles = targets.Select(piece => prop.FrameOf(piece).FromPreset(prop.Middle)).ToList();
            var reach = middles.Max(middle => (middle - middles[0]).magnitude) + prop.Radius + Fastest * seconds;
            var bodies = Physics.OverlapSphere(middles[0], reach, Physics.AllLayers, QueryTriggerInteraction.Ignore)
                .Where(collider => collider.attachedRigidbody != null && collider.attachedRigidbody.linearVelocity.magnitude >= Gentle)
                .Where(collider => Breakable.Of(collider) != prop.Owner)
                .Select(collider => collider.attachedRigidbody)
                .Distinct()
                .ToList();
            foreach (var body in bodies) if (!rebounding.ContainsKey(body)) Meet(body, seconds);
        }

        void Meet(Rigidbody body, float seconds)
        {
            var existing = new HashSet<Debris>(prop.Rubble.Pieces);
            // The impulse of strength 1 goes by the area of the bonds.
            var scale = Math.Pow(prop.Growth, 2.0 / 3);
            Vector3 course = body.linearVelocity, velocity = course;
            for (var bites = 0; bites <= MostBites; bites++)
            {
                var ahead = body.SweepTestAll(course.normalized, LookAhead * seconds * course.magnitude, QueryTriggerInteraction.Ignore)
                    .Where(hit => IsBreakable(prop.Model.OwnerOf(hit.collider), existing))
                    .OrderBy(hit => hit.distance)
                    .ToList();
                if (ahead.Count == 0)
                {
                    if (bites > 0 && !body.isKinematic) body.linearVelocity = velocity;
                    return;
                }
                var met = ahead[0];
                var fragment = prop.Model.OwnerOf(met.collider);
                var piece = prop.Rubble.PieceOf(fragment);
                var closing = velocity - prop.MotionOf(piece).At(met.point);
                var speed = -Vector3.Dot(closing, met.normal) - Gentle;
                if (!(speed > 0) && bites == 0) return;
                if (!(speed > 0) || bites == MostBites) break;
                var mass = 1 / (1 / body.mass + (piece != null ? 1 / piece.Body.mass : 0));
                var health = prop.Structure.Health;
                var harm = Math.Max(1, speed / Swift) / scale;
                // After the first, each goes to the very fragment that is in the way.
                Strikes.Damage(prop, bites == 0 ? met.point : prop.PlaceOf(fragment, piece), closing, harm * Bite * mass * speed / prop.Preset.impulse, piece);
                velocity += met.normal * (float)((health - prop.Structure.Health) / (harm * body.mass));
            }
            rebounding[body] = ReboundSeconds;
        }

        bool IsBreakable(int fragment, HashSet<Debris> existing)
        {
            if (fragment < 0) return false;
            var piece = prop.Rubble.PieceOf(fragment);
            return piece != null ? piece.Fragments.Length > 1 && existing.Contains(piece) : prop.Fixed.Contains(fragment);
        }

        void Shatter(Debris piece, Motion before, Motion after, Touch touch, float speed)
        {
            var strength = speed * piece.Body.mass / (prop.Growth * prop.Preset.impulse);
            var islands = prop.Structure.Crash(piece.transform.ToPreset(touch.Point), strength, piece.Fragments[0]);
            prop.Release(islands, before, piece, centre =>
                Vector3.Project(after.At(centre) - before.At(centre), touch.Normal) * Stopped +
                Vector3.ClampMagnitude(Vector3.ProjectOnPlane(centre - after.Pivot, touch.Normal) / piece.Size, 1) * (Splash * speed));
        }

        /// <summary>In a preset that bears no weight, an island takes its own momentum as a hit on the side that met the obstacle.</summary>
        void Crumble(Debris piece, Motion before, Motion after)
        {
            var change = after.Velocity - before.Velocity;
            if (change.magnitude < Crash) return;
            var point = piece.Fragments.Select(index => prop.PlaceOf(index, piece)).OrderBy(centre => Vector3.Dot(centre, change)).First();
            var strength = piece.Body.mass / prop.Growth * (change.magnitude - Crash) / prop.Preset.impulse;
            var islands = prop.Structure.Hit(piece.transform.ToPreset(point), new Vec(), strength, piece.Fragments[0]);
            prop.Release(islands.Select(island => new Island { Fragments = island.Fragments }).ToArray(), after, piece);
        }

        /// <summary>The root mean square change in velocity over a piece, if it has slowed.</summary>
        static float SpeedLost(float gyration, Motion before, Motion after)
        {
            Func<Vector3, Vector3, float> squared = (velocity, spin) => velocity.sqrMagnitude + gyration * gyration * spin.sqrMagnitude;
            if (squared(after.Velocity, after.Spin) >= squared(before.Velocity, before.Spin)) return 0;
            return (float)Math.Sqrt(squared(after.Velocity - before.Velocity, after.Spin - before.Spin));
        }
    }
}
