using System;
using System.Collections.Generic;
using System.Linq;

namespace Shardwright.Logic
{
    /// <summary>Says which bonds fail under a prop's weight. It first solves the whole prop, and sets each limit as a margin over that.</summary>
    class Weight
    {
        public const int LastRound = 400;
        const double Tension = 3, Shear = 2, LeastDemand = 10, Typical = 0.95, Together = 0.7, Creak = 0.15;
        const double StepWork = 25000, MostRounds = 40, LeastRounds = 2, StartRounds = 4;

        readonly Graph graph;
        readonly Solver solver;
        readonly Vec home;
        Vec gravity;
        /// <summary>Null until the whole prop has been solved.</summary>
        double[] wholeMotion, demands;
        int[] bearing;
        /// <summary>Null until the solve has ended.</summary>
        int[] failing;
        int rounds;
        double waited, worst;

        public Weight(Graph graph, Vec gravity)
        {
            this.graph = graph;
            solver = new Solver(graph.Preset);
            home = this.gravity = gravity;
        }

        public static Weight Restored(Graph graph, SavedStructure saved)
        {
            var weight = new Weight(graph, Vec.At(saved.gravities)) { gravity = Vec.At(saved.gravities, 1) };
            while (saved.measured && weight.demands == null) weight.Advance();
            for (var round = 0; round < saved.rounds && weight.failing == null; round++) weight.Advance();
            weight.waited = saved.waited;
            return weight;
        }

        public bool IsSettled => failing != null && failing.Length == 0;

        public void SaveTo(SavedStructure saved)
        {
            saved.gravities = new[] { home.X, home.Y, home.Z, gravity.X, gravity.Y, gravity.Z };
            saved.measured = demands != null;
            saved.rounds = rounds;
            saved.waited = waited;
        }

        /// <summary>Call when a link has broken.</summary>
        public void Disturb()
        {
            waited = 0;
            Restart();
        }

        /// <summary>Returns the bonds that fail now.</summary>
        public int[] Step(double seconds, Vec gravity)
        {
            if (!(gravity - this.gravity).IsZero)
            {
                this.gravity = gravity;
                Restart();
            }
            var left = Math.Max(LeastRounds, Math.Min(MostRounds, StepWork / graph.Links.Count));
            while (failing == null && left > 0)
            {
                left -= rounds == 0 ? StartRounds : 1;
                Advance();
            }
            waited = IsSettled ? 0 : Math.Min(Creak, waited + seconds);
            return failing != null && waited * worst >= Creak ? failing : Array.Empty<int>();
        }

        public Stress StressIn(int bond) => solver.StressIn(bond);

        public double LoadOn(int bond) => demands == null ? 0 : graph.Preset.stress * DemandOn(bond) / demands[bond];

        public bool IsCrushed(int bond)
        {
            var stress = StressIn(bond);
            return stress.Compression > Math.Max(Tension * stress.Tension, Shear * stress.Shear);
        }

        double DemandOn(int bond)
        {
            var stress = StressIn(bond);
            return Math.Max(stress.Compression, Math.Max(Tension * stress.Tension, Shear * stress.Shear)) / graph.Links[bond].Strength;
        }

        void Restart()
        {
            if (demands == null) return;
            rounds = 0;
            failing = null;
        }

        void Advance()
        {
            var isSolved = rounds++ == 0 ? Start() : solver.Improve();
            if (!isSolved && rounds < LastRound) return;
            if (demands != null) Judge();
            else Measure();
        }

        bool Start()
        {
            var isWhole = demands == null;
            var isFixed = graph.Preset.fragments.Select((fragment, i) => isWhole ? fragment.anchored || fragment.support > 0 : graph.IsFixed(i)).ToArray();
            var reached = Enumerable.Range(0, isFixed.Length).Where(i => isFixed[i]).ToList();
            var isFree = new bool[isFixed.Length];
            for (var i = 0; i < reached.Count; i++)
            {
                foreach (var link in graph.LinksOf[reached[i]])
                {
                    var other = link.OtherThan(reached[i]);
                    if (other == Link.World || isFree[other] || isFixed[other] || !(isWhole || link.Health > 0)) continue;
                    isFree[other] = true;
                    reached.Add(other);
                }
            }
            var triples = new List<int>();
            for (var i = 0; i < graph.Preset.bonds.Length; i++)
            {
                var link = graph.Links[i];
                if (!(isFree[link.A] || isFree[link.B]) || !(isWhole || link.Health > 0)) continue;
                triples.Add(i);
                triples.Add(link.A);
                triples.Add(link.B);
            }
            bearing = triples.Where((_, n) => n % 3 == 0).ToArray();
            if (!isWhole && (gravity - home).IsZero) wholeMotion.CopyTo(solver.Motion, 0);
            else Array.Clear(solver.Motion, 0, solver.Motion.Length);
            return solver.Start(isFree, triples.ToArray(), isWhole ? home : gravity);
        }

        void Measure()
        {
            var own = Enumerable.Range(0, graph.Preset.bonds.Length).Select(DemandOn).ToArray();
            var sorted = bearing.Select(bond => own[bond]).OrderBy(demand => demand).ToArray();
            var typical = Math.Max(LeastDemand * home.Length / 9.81, sorted.ElementAtOrDefault((int)(Typical * sorted.Length)));
            wholeMotion = (double[])solver.Motion.Clone();
            demands = own.Select(demand => Math.Max(demand, typical)).ToArray();
            Restart();
        }

        void Judge()
        {
            var judged = graph.Links.Any(link => link.Health == 0) ? bearing : new int[0];
            var loads = judged.Select(LoadOn).ToArray();
            worst = loads.Aggregate(0.0, Math.Max);
            failing = judged.Where((_, i) => loads[i] > Math.Max(1, Together * worst)).ToArray();
        }
    }
}
