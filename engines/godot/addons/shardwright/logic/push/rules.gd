extends RefCounted
## A class of the mass table, with its defaults filled in.

const LN2_HIGH := 0.6931471803691238
const LN2_LOW := 1.9082149292705877e-10
const NO_RULE := -1.0

var index: int
## Empty if it has none.
var shape: Dictionary
var mass: float
## Each of these two is 0 if it has none.
var charging_mass: float
var max_depth: float
var sideways_throw: float
var immovable: bool
var crushes: bool
var sidestep: float
## By the other class's index: the share that a pair rule gives this class, or NO_RULE.
var shares: PackedFloat64Array

var _rate: float


func _init(table: Dictionary, p_index: int) -> void:
	var entry: Dictionary = table.classes[p_index]
	index = p_index
	shape = entry.get("shape", {})
	mass = entry.mass
	charging_mass = entry.get("chargingMass", 0.0)
	max_depth = entry.get("maxDepth", 0.0)
	sideways_throw = entry.get("sidewaysThrow", 1.0)
	immovable = entry.get("immovable", false)
	crushes = entry.get("crushes", false)
	sidestep = entry.get("sidestep", 0.0)
	_rate = entry.get("rate", table.get("rate", INF))
	shares.resize(table.classes.size())
	shares.fill(NO_RULE)


## The part of an overlap that a step of so many seconds takes.
func easing(seconds: float) -> float:
	return 1.0 if _rate == INF else 1.0 - _exp(-_rate * seconds)


## Whether a pair rule keeps another class from moving this one. It then passes through an immovable one.
func ignores(other_index: int) -> bool:
	return shares[other_index] == 0.0


## e^x for x up to 0, from arithmetic alone: the last bit of exp() differs from one platform to the next.
static func _exp(x: float) -> float:
	if x < -745.0:
		return 0.0
	var halvings := floorf(x / log(2.0) + 0.5)
	var rest := x - halvings * LN2_HIGH - halvings * LN2_LOW
	var result := 1.0
	for term in range(13, 0, -1):
		result = 1.0 + result * rest / term
	return result * pow(2.0, halvings)
