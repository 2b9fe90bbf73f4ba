using System;

namespace Shardwright.Logic
{
    public class Body : Convex
    {
        /// <summary>While true, it has its class's charging mass, and throws others to the side of the way it is moved.</summary>
        public bool Charging;
        /// <summary>How far other bodies pushed it in the last step, before immovable ones had their say.</summary>
        public Vec Push { get; internal set; }
        /// <summary>Whether an immovable body held it up in the last step.</summary>
        public bool Grounded { get; internal set; }

        internal readonly ClassRules Rules;
        /// <summary>Rises in the order in which bodies are added. It settles ties, and nothing else.</summary>
        internal readonly int Serial;
        /// <summary>Its least width.</summary>
        internal readonly double Thickness;
        /// <summary>Where the last step left it.</summary>
        internal Vec Settled;
        /// <summary>Gathered in a step: the sum of the parts of its overlaps that it takes, and the furthest that it may go.</summary>
        internal double Load, Limit;
        /// <summary>How many earlier bodies are on the very same spot.</summary>
        internal int Rank;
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
        }

        internal double Mass => Charging && Rules.Entry.chargingMass > 0 ? Rules.Entry.chargingMass : ownMass;

        /// <summary>The next step stops it at any immovable body on the way.</summary>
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
            if (Shape.IsGiven(rules.Entry.shape)) return rules.Entry.shape;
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
