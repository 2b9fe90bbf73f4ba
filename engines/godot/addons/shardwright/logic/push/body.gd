extends "convex.gd"
## A body of a crowd. Set its [member position] to where it walks, and the next step says where it ends.

const Rules := preload("rules.gd")
const Separation := preload("separation.gd")

var rules: Rules
var mass: float
## Its least width.
var thickness: float
## How deep walking can press it into another body.
var max_depth: float
## Where the last step left it.
var settled := Vec.new()
## How far other bodies pushed it in the last step, before immovable ones had their say.
var push := Vec.new()
## While true, it has its class's charging mass, and throws others to the side of the way it is moved.
var charging := false
## Whether an immovable body, or one that it could sink no deeper into, held it up in the last step.
var grounded := false
## For the length of a step: it is immovable, and it moves or crushes.
var sweeping := false


## Call once it is placed and turned.
func join(p_rules: Rules, own_mass: float) -> void:
	rules = p_rules
	mass = own_mass if own_mass > 0.0 else rules.mass
	var itself := Separation.new()
	itself.between(self, self)
	thickness = itself.depth
	max_depth = rules.max_depth if rules.max_depth > 0.0 else thickness / 4.0


## Puts it there, whatever lies between.
func teleport(place: Vec) -> void:
	position = place
	settled = place
