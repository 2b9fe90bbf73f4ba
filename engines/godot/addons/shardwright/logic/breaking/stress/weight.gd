extends RefCounted
## Says which bonds fail under a prop's weight. It first solves the whole prop, and sets each bond's limit as a margin
## over that. Every later solve starts from there, so its answer depends on what is broken and not on when it broke.

const Graph := preload("../graph.gd")
const Preset := preload("../preset.gd")
const Solver := preload("solver.gd")
const Vec := preload("../../vec.gd")

## Brittle things take this many times less tension, and less shear, than compression.
const TENSION := 3.0
const SHEAR := 2.0
## No prop is built for a smaller demand, in Pa for each N·s/m² of bond strength. So a small prop is sturdy.
const LEAST_DEMAND := 10.0
## A prop is built for the demand that this share of its bonds stay under. A few slivers don't count.
const TYPICAL := 0.95
## The bonds within this share of the worst overload fail with it. The rest wait for the next solve, so cracks run.
const TOGETHER := 0.7
## Seconds that a bond at its limit holds. At twice its limit it holds half as long.
const CREAK := 0.15
## One of the editor's steps visits about this many bonds, in between LEAST_ROUNDS and MOST_ROUNDS rounds.
const STEP_WORK := 25_000.0
const MOST_ROUNDS := 40.0
const LEAST_ROUNDS := 2.0
## Starting a solve costs as much as this many rounds.
const START_ROUNDS := 4.0
## A solve that has not ended by now is taken as it is.
const LAST_ROUND := 400

var _graph: Graph
var _solver: Solver
## The gravity that the prop is built for.
var _home: Vec
var _gravity: Vec
var _bearing: PackedInt32Array
var _rounds := 0
var _waited := 0.0

# Once the whole prop is solved: its motion, and the demand that each bond is built for.
var _is_measured := false
var _whole_motion: PackedFloat64Array
var _demands: PackedFloat64Array

# Once a later solve has ended: the bonds that will fail, and the worst one's share of its limit.
var _is_judged := false
var _failing: PackedInt32Array
var _worst := 0.0


func _init(graph: Graph, gravity: Vec) -> void:
	_graph = graph
	_solver = Solver.new(graph.preset)
	_home = gravity
	_gravity = gravity


static func rounds_for(preset: Preset) -> float:
	return clampf(STEP_WORK / preset.full.size(), LEAST_ROUNDS, MOST_ROUNDS)


func is_settled() -> bool:
	return _is_judged and _failing.is_empty()


func save() -> Dictionary:
	var gravities := _home.to_array() + _gravity.to_array()
	return {"gravities": gravities, "measured": _is_measured, "rounds": _rounds, "waited": _waited}


## Works the solves out again, as far as they had come.
func restore(saved: Dictionary) -> void:
	_gravity = Vec.at(saved.gravities, 1)
	while saved.measured and not _is_measured:
		_advance()
	for _round in int(saved.rounds):
		if not _is_judged:
			_advance()
	_waited = saved.waited


## Call when a link has broken.
func disturb() -> void:
	_waited = 0.0
	_restart()


## Returns the bonds that fail now.
func step(seconds: float, gravity: Vec, rounds: float) -> PackedInt32Array:
	if not gravity.equals(_gravity):
		_gravity = gravity
		_restart()
	var left := rounds
	while not _is_judged and left > 0.0:
		left -= START_ROUNDS if _rounds == 0 else 1.0
		_advance()
	_waited = 0.0 if is_settled() else minf(CREAK, _waited + seconds)
	return _failing if _is_judged and _waited * _worst >= CREAK else PackedInt32Array()


## Tension, compression and shear.
func stress_in(bond: int) -> Vec:
	return _solver.stress_in(bond)


func is_crushed(bond: int) -> bool:
	var stress := _solver.stress_in(bond)
	return stress.y > maxf(TENSION * stress.x, SHEAR * stress.z)


func _demand_on(bond: int) -> float:
	var stress := _solver.stress_in(bond)
	return maxf(stress.y, maxf(TENSION * stress.x, SHEAR * stress.z)) / _graph.preset.strengths[bond]


func _restart() -> void:
	if _is_measured:
		_rounds = 0
		_is_judged = false


func _advance() -> void:
	var is_solved := _start() if _rounds == 0 else _solver.improve()
	_rounds += 1
	if not is_solved and _rounds < LAST_ROUND:
		return
	if _is_measured:
		_judge()
	else:
		_measure()


## Takes in whatever a chain of bonds leads to from a fixed fragment: of the whole prop, until that is measured.
func _start() -> bool:
	var preset := _graph.preset
	var graph := _graph if _is_measured else Graph.new(preset)
	var is_free := graph.marks()
	for group in graph.groups_of(range(preset.count)):
		if graph.is_held(group):
			for member in group:
				is_free[member] = int(not graph.is_fixed(member))
	_bearing = PackedInt32Array()
	var firsts := preset.firsts
	var seconds := preset.seconds
	var health := graph.health
	for bond in preset.bonds.size():
		if health[bond] > 0.0 and (is_free[firsts[bond]] or is_free[seconds[bond]]):
			_bearing.append(bond)
	if _is_measured and _gravity.equals(_home):
		_solver.motion = _whole_motion.duplicate()
	else:
		_solver.motion.fill(0.0)
	return _solver.start(is_free, _bearing, _gravity if _is_measured else _home)


func _measure() -> void:
	for bond in _graph.preset.bonds.size():
		_demands.append(_demand_on(bond))
	var sorted := PackedFloat64Array()
	for bond in _bearing:
		sorted.append(_demands[bond])
	sorted.sort()
	# A game's gravity is a matter of feel, so a prop is as sturdy under one as under another.
	var least := LEAST_DEMAND * sqrt(_home.length_squared()) / 9.81
	var typical := least if sorted.is_empty() else maxf(least, sorted[int(TYPICAL * sorted.size())])
	for bond in _demands.size():
		_demands[bond] = maxf(_demands[bond], typical)
	_whole_motion = _solver.motion.duplicate()
	_is_measured = true
	_restart()


func _judge() -> void:
	var bearing := _bearing if _graph.health.has(0.0) else PackedInt32Array()
	var loads := PackedFloat64Array()
	_worst = 0.0
	for bond in bearing:
		loads.append(_graph.preset.stress * _demand_on(bond) / _demands[bond])
		_worst = maxf(_worst, loads[-1])
	_failing = PackedInt32Array()
	for i in bearing.size():
		if loads[i] > maxf(1.0, TOGETHER * _worst):
			_failing.append(bearing[i])
	_is_judged = true
