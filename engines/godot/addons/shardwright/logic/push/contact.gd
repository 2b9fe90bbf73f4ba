extends RefCounted
## A direction and a depth along it. The solver's inner loops fill one again and again, as making objects is slow.

const Vec := preload("../vec.gd")

## Shapes that overlap by no more than this many metres only touch.
const TOUCH := 1e-7
## A surface holds a body up if its normal points up by this much: a slope of 60° or less.
const GROUND := 0.5
## Adding and taking away this rounds a number to 2^-40. Sums of such numbers are exact, whatever their order.
const ROUNDER := 6144.0

var x := 0.0
var y := 0.0
var z := 0.0
var depth := 0.0


func direction() -> Vec:
	return Vec.new(x, y, z)


func aim(way: Vec) -> void:
	x = way.x
	y = way.y
	z = way.z


func negate() -> void:
	x = -x
	y = -y
	z = -z


## Returns false, and changes nothing, if it is too short to have a direction.
func normalize() -> bool:
	var length := sqrt(x * x + y * y + z * z)
	if length < 1e-100:
		return false
	x /= length
	y /= length
	z /= length
	return true
