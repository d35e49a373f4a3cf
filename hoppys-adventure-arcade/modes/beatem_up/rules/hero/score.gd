# Generated from ts-src/modes/beatem_up/rules/hero/score.ts. Edit that file, not this one. [c673782b]

## One player's points, hit counter and record in this district.
@tool
extends RefCounted
class_name BrawlScore

var points: int = 0
## Hits landed since he was last hurt or let the combo lapse.
var hits: int = 0
## Ticks until the combo lapses.
var lapse_ticks: int = 0
var best_hits: int = 0
var hurts: int = 0
var points_on_entry: int = 0

func start_district() -> void:
	points_on_entry = points
	hits = 0
	lapse_ticks = 0
	best_hits = 0
	hurts = 0

func roll_back() -> void:
	points = points_on_entry

func multiplier() -> int:
	return mini(1 + int(float(hits) / BeatemUpContentScoring.HITS_PER_MULTIPLIER), BeatemUpContentScoring.MAX_MULTIPLIER)

## Adds points with no multiplier. They pop up over `source`.
func award(world: BrawlWorld, source: BrawlBody, amount: int) -> void:
	points += amount
	world.events.cue("points", source, "", amount)

func count_hit(gives_points: bool) -> void:
	hits += 1
	best_hits = maxi(best_hits, hits)
	lapse_ticks = BeatemUpContentScoring.COMBO_LAPSE_TICKS
	if gives_points:
		points += Js.product(BeatemUpContentScoring.HIT_POINTS, self.multiplier())

func count_hurt(world: BrawlWorld, player: BrawlBody) -> void:
	hurts += 1
	self.end_combo(world, player, "hurt")

## The combo does not lapse while there is nobody to hit.
func step(world: BrawlWorld, player: BrawlBody) -> void:
	if hits == 0 or not world.crowd.has_target():
		return
	lapse_ticks -= 1
	if lapse_ticks <= 0:
		self.end_combo(world, player, "lapse")

## A row of `BrawlScoring.RANKS`.
func rank(district_ticks: int, par_seconds: int) -> int:
	var merit: int = BeatemUpContentScoring.BASE_MERIT + Js.product(hurts, BeatemUpContentScoring.MERIT_PER_HURT)
	merit += mini(int(best_hits / 2.0), BeatemUpContentScoring.MAX_COMBO_MERIT)
	if district_ticks <= Js.product(par_seconds, Simulation.TICKS_PER_SECOND):
		merit += BeatemUpContentScoring.MERIT_UNDER_PAR
	var earned: int = 0
	for needed: int in BeatemUpContentScoring.RANK_MERITS:
		if merit >= needed:
			earned += 1
	return earned

func sync(tape: Tape) -> void:
	points = tape.whole(points)
	hits = tape.whole(hits)
	lapse_ticks = tape.whole(lapse_ticks)
	best_hits = tape.whole(best_hits)
	hurts = tape.whole(hurts)
	points_on_entry = tape.whole(points_on_entry)

func end_combo(world: BrawlWorld, player: BrawlBody, reason: String) -> void:
	if hits > 0:
		world.events.cue("combo_end", player, reason, hits)
	hits = 0
	lapse_ticks = 0
