extends "contact.gd"
## The shortest move that takes one shape out of another. A negative depth is the gap between them.

const Convex := preload("convex.gd")
const Expansion := preload("expansion.gd")

## Overlaps that differ by less than rounding are a tie.
const TIE := 1e-12
## A direction that rises by less than this is as good as horizontal.
const LEVEL := 1e-4
## Cores nearer than this cross, and the line between them is only rounding.
const CROSSING := 1e-9


## Finds the move that takes [param b] out of [param a].
func between(a: Convex, b: Convex, horizontal := false) -> void:
	var p := a.position
	var q := b.position
	if a.aligned and b.aligned:
		var s := a.half
		var t := b.half
		var radius := a.radius + b.radius
		from_box(q.x - p.x, q.y - p.y, q.z - p.z, s.x + t.x, s.y + t.y, s.z + t.z, radius, a.planar, horizontal)
	# Rounding must not depend on which shape comes first.
	elif p.to_array() > q.to_array():
		_between_rotated(b, a, horizontal)
		negate()
	else:
		_between_rotated(a, b, horizontal)


## Two boxes with rounded edges are as a point against one such box of their summed size. With [param horizontal], a
## depth of TOUCH or less says only that they are apart.
func from_box(
	dx: float, dy: float, dz: float, half_x: float, half_y: float, half_z: float, radius: float,
	planar: bool, horizontal: bool
) -> void:
	var gap_x := absf(dx) - half_x
	var gap_y := absf(dy) - half_y
	var gap_z := -INF if planar else absf(dz) - half_z
	if horizontal:
		if gap_y >= radius - TOUCH:
			aim(Vec.new(0.0, 1.0 if dy > 0.0 else -1.0, 0.0))
			depth = 0.0
			return
		if gap_y > 0.0:
			radius = sqrt(radius * radius - gap_y * gap_y)
		gap_y = -INF
	x = maxf(gap_x, 0.0)
	y = maxf(gap_y, 0.0)
	z = maxf(gap_z, 0.0)
	var gap := sqrt(x * x + y * y + z * z)
	if gap > 0.0:
		x /= gap
		y /= gap
		z /= gap
	elif gap_x >= gap_y - TIE and gap_x >= gap_z - TIE:
		gap = gap_x
		x = 1.0
	elif gap_y >= gap_z - TIE:
		gap = gap_y
		y = 1.0
	else:
		gap = gap_z
		z = 1.0
	x = x if dx > 0.0 else -x
	y = y if dy > 0.0 else -y
	z = z if dz > 0.0 else -z
	depth = radius - gap


## Turns the gap between two shapes into the horizontal gap across the same plane.
func flatten() -> void:
	var run := sqrt(x * x + z * z)
	y = 0.0
	depth = depth / run if normalize() else -INF


func _between_rotated(a: Convex, b: Convex, horizontal: bool) -> void:
	if a.radius > 0.0 and b.radius > 0.0:
		_between_segments(a, b)
	else:
		Expansion.new(a, b, false).separate(self)
	if not horizontal or depth <= TOUCH:
		return
	if absf(y) > LEVEL:
		Expansion.new(a, b, true).separate(self)
	else:
		y = 0.0
		normalize()


## Spheres and capsules at any angle: along the shortest line between their cores.
func _between_segments(a: Convex, b: Convex) -> void:
	var half_a := Vec.at(a.points, -1)
	var half_b := Vec.at(b.points, -1)
	var offset := b.position.minus(a.position)
	var aa := half_a.length_squared()
	var bb := half_b.length_squared()
	var ab := half_a.dot(half_b)
	var ao := half_a.dot(offset)
	var bo := half_b.dot(offset)
	# The nearest points are s and t of the way from each centre to its end.
	var skew := aa * bb - ab * ab
	var s := clampf((ao * bb - bo * ab) / skew, -1.0, 1.0) if skew > 1e-14 * aa * bb else 0.0
	var t := clampf((s * ab - bo) / bb, -1.0, 1.0) if bb > 0.0 else 0.0
	s = clampf((t * ab + ao) / aa, -1.0, 1.0) if aa > 0.0 else 0.0
	aim(offset.plus_times(t, half_b).plus_times(-s, half_a))
	depth = -sqrt(x * x + y * y + z * z)
	if -depth > CROSSING:
		normalize()
	else:
		_between_crossing(half_a, half_b, offset, a.planar)
	depth += a.radius + b.radius


## Cores that cross part at right angles to one of them or, in 3D, to both.
func _between_crossing(half_a: Vec, half_b: Vec, offset: Vec, planar: bool) -> void:
	var front := Vec.new(0.0, 0.0, 1.0)
	var both := Vec.new() if planar else half_a.cross(half_b)
	depth = INF
	for way: Vec in [Vec.new(-1.0), both, front.cross(half_a), front.cross(half_b)]:
		var normal := way.unit()
		var along := normal.dot(offset)
		var overlap := absf(normal.dot(half_a)) + absf(normal.dot(half_b)) - absf(along)
		if way.has_direction() and overlap < depth:
			depth = overlap
			aim(normal.times(-1.0) if along < 0.0 else normal)
