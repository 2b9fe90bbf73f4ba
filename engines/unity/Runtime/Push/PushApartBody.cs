using System;
using Shardwright.Logic;
using UnityEngine;

namespace Shardwright
{
    /// <summary>A character that others push. It moves through its controller, so the level's walls hold.</summary>
    [RequireComponent(typeof(CharacterController))]
    public class PushApartBody : MonoBehaviour
    {
        [Tooltip("A class of the mass table. Its shape is used or, if it has none, the controller's capsule.")]
        public string className = "player";
        [Tooltip("It has its class's charging mass, and throws others to the side of the way it is moved.")]
        public bool charging;

        internal CharacterController Controller { get; private set; }
        internal PushWorld World { get; private set; }
        Body body;
        Vec unpushed;

        Vec Centre => transform.TransformPoint(Controller.center).ToVec();

        /// <summary>Puts it somewhere else, whatever lies between. Any other move is a walk, which others may cut short.</summary>
        public void Teleport(Vector3 position)
        {
            transform.position = position;
            Physics.SyncTransforms();
            body?.Teleport(Centre);
        }

        void OnEnable()
        {
            Controller = GetComponent<CharacterController>();
            // The last of an easing is many tiny moves, which a controller would otherwise drop.
            Controller.minMoveDistance = 0;
            PushApartWorld.Members.Add(this);
        }

        void OnDisable()
        {
            PushApartWorld.Members.Remove(this);
            if (body != null) World.Remove(body);
            body = null;
            World = null;
        }

        internal bool Join(PushWorld world)
        {
            World = world;
            body = null;
            try
            {
                body = world.Add(new BodyOptions { Class = className, Position = Centre, Shape = ShapeOf(world.ClassNamed(className)) });
            }
            catch (ArgumentException error)
            {
                Debug.LogError(error.Message, this);
            }
            return body != null;
        }

        internal void BeforeStep()
        {
            if (body == null) return;
            var rotation = transform.rotation;
            body.Rotate(rotation.x, rotation.y, rotation.z, rotation.w);
            body.MoveTo(Centre);
            body.Charging = charging;
            unpushed = body.Position;
        }

        internal void AfterStep()
        {
            if (body == null) return;
            var push = (body.Position - unpushed).ToVector3();
            if (push.magnitude > 0 && Controller.enabled)
            {
                // isGrounded tells of the last move only, so a level push would clear it.
                if (Controller.isGrounded && push.y <= 0) push.y -= Controller.skinWidth;
                Controller.Move(push);
            }
            // The move may have been stopped short, or have disabled this body.
            body?.Teleport(Centre);
        }

        Shape ShapeOf(MassClass entry)
        {
            if (!Shape.IsGiven(entry.shape))
            {
                var scale = transform.lossyScale;
                var radius = Controller.radius * Math.Max(Math.Abs(scale.x), Math.Abs(scale.z));
                return new Shape { type = "capsule", radius = radius, height = Controller.height * Math.Abs(scale.y) };
            }
            if (entry.shape.type != "hull") return entry.shape;
            var points = (double[])entry.shape.points.Clone();
            for (var i = 0; i < points.Length; i += 3) points[i] = -points[i];
            return new Shape { type = "hull", points = points };
        }
    }
}
