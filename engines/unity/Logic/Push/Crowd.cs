namespace Shardwright.Logic
{
    /// <summary>The stages of a step. It keeps nothing from one step to the next but where the bodies are.</summary>
    class Crowd
    {
        readonly BroadPhase movers;
        readonly Walls walls;
        readonly bool lockVertical;
        readonly Neighbours neighbours;
        readonly Shoves shoves;
        readonly Easing easing;

        public Crowd(BroadPhase movers, Walls walls, bool lockVertical)
        {
            this.movers = movers;
            this.walls = walls;
            this.lockVertical = lockVertical;
            neighbours = new Neighbours(movers, walls, lockVertical);
            shoves = new Shoves(movers.Bodies, walls, neighbours.Pairs, lockVertical);
            easing = new Easing(neighbours, lockVertical);
        }

        public void Step()
        {
            walls.BeginStep();
            movers.Build();
            var stirring = walls.Sweepers.Count > 0;
            foreach (var body in movers.Bodies) stirring |= Note(body);
            foreach (var wall in walls.Sweepers) Note(wall);
            neighbours.Find(stirring);
            Brakes.Apply(movers.Bodies, neighbours.Pairs, lockVertical);
            shoves.Apply();
            easing.FindPushes(movers.Bodies);
            foreach (var wall in walls.Sweepers) wall.Position += wall.Change;
            foreach (var body in movers.Bodies)
            {
                var shoved = body.ShoveRank != Shoves.Unreached;
                // What it walked into a wall would otherwise swallow the shove.
                body.Position = shoved ? body.Settled + body.Move : body.Position + body.Change;
                walls.Settle(body);
                if (shoved) body.Push += body.Move - body.Unshoved;
            }
            walls.EndStep();
        }

        /// <summary>Takes in how a body was moved, and returns whether it was.</summary>
        bool Note(Body body)
        {
            body.Grounded = false;
            var walk = body.Position - body.Settled;
            body.Back = -walk;
            body.Move = body.Walk = body.Sweeping || walk.IsZero ? walk : walls.Confine(body, walk);
            return !walk.IsZero;
        }
    }
}
