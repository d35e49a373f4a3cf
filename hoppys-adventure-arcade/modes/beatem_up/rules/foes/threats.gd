# Generated from ts-src/modes/beatem_up/rules/foes/threats.ts. Edit that file, not this one. [8e9034c2]

## The only way that anything hurts Hoppy: a warning goes live, or a shot that it released arrives.
@tool
extends RefCounted
class_name BrawlThreats

var warnings: Array[BrawlWarning] = []
var shots: Array[BrawlShot] = []

func clear() -> void:
	warnings = []
	shots = []

## Marks the ground. Null at the cap, and then the attack does not happen.
func warn(world: BrawlWorld, spec: Dictionary, at_x: float, at_y: float, facing: int, wind_up_share: float = 1.0) -> BrawlWarning:
	if warnings.size() >= BeatemUpContentCatalog.MAX_WARNINGS:
		return null
	var warning: BrawlWarning = BrawlWarning.new(JsArray.index_of(world.campaign.threats, spec), spec)
	warning.id = world.new_id()
	warning.place(at_x, at_y)
	warning.from_x = at_x
	warning.from_y = at_y
	warning.facing = facing
	warning.warn_ticks = roundi((spec.warn_ticks - spec.flight_ticks) * world.difficulty.warning_share * wind_up_share) + spec.flight_ticks
	warnings.append(warning)
	world.events.cue("warning", warning, spec.name, warning.warn_ticks)
	return warning

func owned_by(owner_id: int) -> BrawlWarning:
	for warning: BrawlWarning in warnings:
		if warning.owner_id == owner_id:
			return warning
	return null

func cancel_owned_by(owner_id: int) -> void:
	warnings = warnings.filter(func(warning: BrawlWarning) -> bool: return warning.owner_id != owner_id)

## A hit may end the fight and clear both lists, so its loop then stops.
func step(world: BrawlWorld) -> void:
	if not shots.is_empty():
		self.step_shots(world)
	for warning: BrawlWarning in warnings.duplicate():
		warning.clock += 1
		if warning.clock < warning.warn_ticks:
			continue
		self.step_live_warning(world, warning)
		if not world.flow.is_fighting():
			return

func sync(tape: Tape, campaign: BrawlCampaign) -> void:
	if tape.is_reading:
		self.clear()
	for index: int in range(tape.whole(warnings.size())):
		var row: int = tape.whole(0 if tape.is_reading else warnings[index].row)
		if tape.is_reading:
			warnings.append(BrawlWarning.new(row, campaign.threats[row if row >= 0 else Js.index(row)]))
		warnings[index].sync(tape)
	for index: int in range(tape.whole(shots.size())):
		var row: int = tape.whole(0 if tape.is_reading else shots[index].row)
		if tape.is_reading:
			shots.append(BrawlShot.new(row, campaign.threats[row if row >= 0 else Js.index(row)]))
		shots[index].sync(tape)

func step_shots(world: BrawlWorld) -> void:
	var left_x: float = world.camera.edge(-1, -BeatemUpContentCatalog.OFF_SCREEN_PX)
	var right_x: float = world.camera.edge(1, -BeatemUpContentCatalog.OFF_SCREEN_PX)
	for shot: BrawlShot in shots.duplicate():
		if not shot.fly(left_x, right_x):
			shots.erase(shot)
			continue
		for player: BrawlPlayer in world.players:
			if not shot.catches(player) or player.is_untouchable():
				continue
			shots.erase(shot)
			BrawlHarm.deal(world, player, shot.spec, shot.x - shot.speed_x, shot.warning_id)
			if not world.flow.is_fighting():
				return
			break

func step_live_warning(world: BrawlWorld, warning: BrawlWarning) -> void:
	if warning.is_over():
		warnings.erase(warning)
		return
	var live_tick: int = warning.clock - warning.warn_ticks
	if live_tick == 0:
		world.events.cue("fire", warning, warning.spec.name)
	if live_tick % BeatemUpContentCatalog.BURST_GAP_TICKS == 0:
		self.shoot(world, warning)
	for player: BrawlPlayer in world.players:
		if not warning.catches(player) or player.is_untouchable():
			continue
		if warning.spec.shape == "trap":
			warnings.erase(warning)
		BrawlHarm.deal(
			world,
			player,
			warning.spec,
			warning.x if warning.spec.flight_ticks > 0 else warning.from_x,
			warning.id,
		)

func shoot(world: BrawlWorld, warning: BrawlWarning) -> void:
	if not world.camera.shows(warning.x, -BeatemUpContentCatalog.OFF_SCREEN_PX):
		return
	for heading: Dictionary in warning.spec.headings:
		if shots.size() >= BeatemUpContentCatalog.MAX_SHOTS:
			return
		var shot: BrawlShot = warning.make_shot(heading)
		shot.id = world.new_id()
		shots.append(shot)
		world.events.cue("shot", shot, warning.spec.projectile)
