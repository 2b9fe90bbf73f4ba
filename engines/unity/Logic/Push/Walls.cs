using System.Collections.Generic;

namespace Shardwright.Logic
{
    /// <summary>The immovable bodies. Those that stand still have the last word, so a sweeper presses nobody through them.</summary>
    class Walls : BroadPhase
    {
        /// <summary>Those that move or crush in this step, and those near the last path that was looked at.</summary>
        public readonly List<Body> Sweepers = new List<Body>(), Near = new List<Body>();
        readonly List<Body> still = new List<Body>();

        public void BeginStep()
        {
            Sweepers.Clear();
            foreach (var wall in Bodies)
            {
                wall.Sweeping = wall.Rules.Entry.crushes || !(wall.Position - wall.Settled).IsZero;
                if (wall.Sweeping) Sweepers.Add(wall);
            }
            Build();
        }

        public void EndStep()
        {
            foreach (var wall in Sweepers)
            {
                wall.Settled = wall.Position;
                wall.Sweeping = false;
            }
        }

        public void FindNear(Body body)
        {
            Near.Clear();
            still.Clear();
            Collect(Slide.PathOf(body), Near);
            foreach (var wall in Near) if (!wall.Sweeping) still.Add(wall);
        }

        /// <summary>Cuts a move of this body to what those that stand still allow.</summary>
        public Vec Confine(Body body, Vec move)
        {
            if (Bodies.Count == 0) return move;
            var sent = body.Position;
            var asked = body.Position = body.Settled + move;
            Stop(body);
            move += body.Position - asked;
            body.Position = sent;
            return move;
        }

        /// <summary>Ends a body's step: it takes its push, and is put out of them all.</summary>
        public void Settle(Body body)
        {
            var clear = body.Position;
            body.Position += body.Push;
            FindNear(body);
            if (Near.Count == still.Count) Slide.Run(body, still);
            else
            {
                // Its move is clear of the sweepers where they end, though its start may not be. Its push is not.
                body.Position = clear;
                Stop(body);
                body.Settled = body.Position;
                body.Position += body.Push;
                FindNear(body);
                Slide.Run(body, Near);
                Stop(body);
            }
            body.Settled = body.Position;
        }

        void Stop(Body body)
        {
            FindNear(body);
            Slide.Run(body, still);
        }
    }
}
