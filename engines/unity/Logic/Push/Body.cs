using System;

namespace Shardwright.Logic
{
    public class Body : Convex
    {
        /// <summary>While true, it has its class's charging mass, and throws others to the side of the way it is moved.</summary>
        public bool Charging;
        /// <summary>How far other bodies pushed it in the last step, before immovable ones had their say.</summary>
        public Vec Push { get; internal set; }
        /// <summary>Whether an immovable body, or one that it could sink no deeper into, held it up in the last step.</summary>
        public bool Grounded { get; internal set; }

        internal readonly ClassRules Rules;
        /// <summary>Rises in the order in which bodies are added. It settles ties, and nothing else.</summary>
        internal readonly int Serial;
        /// <summary>Its least width.</summary>
        internal readonly double Thickness;
        /// <summary>Where the last step left it.</summary>
        internal Vec Settled;
        /// <summary>How deep walking can press it into another body.</summary>
        internal readonly double MaxDepth;

        // For the length of a step. src/runtime/push explains each, with the stage that uses it.
        internal bool Sweeping, Blocked;
        internal Vec Back, Walk, Move, Unshoved;
        internal Demands Demands;
        internal double Crowding, Strain, Kept, Weight, Load, Limit;
        internal int ShoveRank, SpotRank;

        readonly double ownMass;

        internal Body(BodyOptions options, ClassRules rules, int serial, bool planar) : base(ShapeOf(options, rules), planar)
        {
            Rules = rules;
            Serial = serial;
            ownMass = options.Mass > 0 ? options.Mass : rules.Entry.mass;
            var rotation = options.Rotation;
            if (rotation != null) Rotate(rotation[0], rotation[1], rotation[2], rotation[3]);
            Teleport(options.Position);
            Thickness = Separation.Of(this, this).Depth;
            MaxDepth = rules.Entry.maxDepth > 0 ? rules.Entry.maxDepth : Thickness / 4;
        }

        internal double Mass => Charging && Rules.Entry.chargingMass > 0 ? Rules.Entry.chargingMass : ownMass;

        /// <summary>The part of their overlap that it takes against another movable body.</summary>
        internal double ShareAgainst(Body other)
        {
            double share;
            return Rules.Shares.TryGetValue(other.Rules, out share) ? share : 1 / (1 + Mass / other.Mass);
        }

        /// <summary>How the step has changed its walk so far.</summary>
        internal Vec Change => Move - Walk;

        /// <summary>Its bounds at a multiple of their size or, for one that sweeps, over all of its way.</summary>
        internal Bounds Grown(double growth)
        {
            var bounds = Bounds;
            if (Sweeping)
            {
                var way = Position - Settled;
                bounds.Middle -= way / 2;
                bounds.Half += Vec.Max(way, -way) / 2;
            }
            return new Bounds { Middle = bounds.Middle, Half = growth * bounds.Half, Radius = growth * bounds.Radius };
        }

        /// <summary>Keeps a part of its move. Under the lock, nobody is slowed in a jump or a fall.</summary>
        internal void ShortenMove(bool lockVertical) => Move = new Vec(Move.X * Kept, lockVertical && !Sweeping ? Move.Y : Move.Y * Kept, Move.Z * Kept);

        /// <summary>The next step stops it at any immovable body on the way, and at its greatest depth in others.</summary>
        public void MoveTo(Vec position)
        {
            if (Planar) position.Z = 0;
            if (!position.IsFinite) throw new ArgumentException("A position must be finite.");
            Position = position;
        }

        /// <summary>Puts it there, whatever lies between.</summary>
        public void Teleport(Vec position)
        {
            MoveTo(position);
            Settled = Position;
        }

        static Shape ShapeOf(BodyOptions options, ClassRules rules)
        {
            if (Shape.IsGiven(options.Shape)) return options.Shape;
            if (Shape.IsGiven(rules.Shape)) return rules.Shape;
            throw new ArgumentException($"The class \"{rules.Entry.name}\" has no shape, so its bodies need one.");
        }
    }

    public struct BodyOptions
    {
        public string Class;
        public Vec Position;
        /// <summary>A quaternion as x, y, z, w. Default: none.</summary>
        public double[] Rotation;
        /// <summary>Default: its class's.</summary>
        public Shape Shape;
        /// <summary>In kg. Default: its class's.</summary>
        public double Mass;
    }
}
