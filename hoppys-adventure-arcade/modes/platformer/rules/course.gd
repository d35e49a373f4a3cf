# Generated from ts-src/modes/platformer/rules/course.ts. Edit that file, not this one. [040f5b16]

## One level in play. A tick checks only the strip that Hoppy is in, so its cost does not grow with the level.
@tool
extends RefCounted
class_name PlatformerCourse

## A life is lost when Hoppy's feet are this deep in a pit, or this far below the level.
const PIT_DEPTH: float = 24.0
const VOID_DEPTH: float = 130.0
## A harmful box is this much narrower on each side than it looks.
const HITBOX_INSET: float = 8.0
## Lets feet that were level with a platform land on it, whatever the rounding.
const LANDING_EPSILON: float = 0.01

var level: PlatformerLevel
var events: PlatformerEvents
var hero: PlatformerHero = PlatformerHero.new()
var touches: PlatformerTouches = PlatformerTouches.new()
## Ticks since the level began. The position of every moving thing is computed from this.
var clock: int = 0
var outcome: Outcome = Outcome.PLAYING
var hearts: int = 0
var full_hearts: int = 0
## The index of the start, or of the checkpoint that was raised last.
var respawn_index: int = 0
var checkpoints: int = 0
var coins: int = 0
var gems: int = 0
var points: int = 0
## Stomps and springs.
var bounces: int = 0

func _init(level: PlatformerLevel, events: PlatformerEvents) -> void:
	self.level = level
	self.events = events

func begin(hearts: int) -> void:
	touches.reset(level.things.size())
	full_hearts = hearts
	respawn_index = level.start_index
	self.revive()

## The level is not reset, so collected things stay collected.
func respawn() -> void:
	self.revive()
	hero.invulnerable_ticks = PlatformerContentFeel.RESPAWN_INVULNERABLE_TICKS
	events.add_at("respawn", "", hero.x, hero.y)

func step(frame: int) -> void:
	var hero: PlatformerHero = self.hero
	if outcome == Outcome.FALLEN or outcome == Outcome.KNOCKED_OUT:
		clock += 1
		hero.held = frame
		return
	var is_playing: bool = outcome == Outcome.PLAYING
	var strip: PlatformerStrip = level.strips[Js.index(level.strip_index(hero.x))]
	var is_landing_soon: bool = (hero.buffer_ticks > 0 or hero.is_pressing_jump(frame)) and self.is_landing_soon(strip)
	var from_y: float = hero.y
	clock += 1
	# The platform moves Hoppy first, so that a jump starts from the platform's new position.
	if hero.platform != PlatformerHero.NO_PLATFORM:
		self.ride(level.things[hero.platform if hero.platform >= 0 else Js.index(hero.platform)])
	hero.apply_input(frame if is_playing else 0, is_landing_soon, events)
	if not hero.move_horizontally(hero.speed_x, level.tiles):
		hero.speed_x = 0.0
	self.move_vertically(strip)
	if is_playing:
		self.resolve_overlaps(strip, from_y)

## An independent copy, for the bots' and the solver's search.
func copy() -> PlatformerCourse:
	var clone: PlatformerCourse = PlatformerCourse.new(level, PlatformerEvents.new())
	var tape: Tape = Tape.new()
	self.sync_scalars(tape)
	tape.rewind()
	clone.sync_scalars(tape)
	clone.touches.copy_from(touches)
	return clone

func sync(tape: Tape) -> void:
	self.sync_scalars(tape)
	touches.sync(tape)

func sync_scalars(tape: Tape) -> void:
	hero.sync(tape)
	clock = tape.whole(clock)
	outcome = tape.whole(outcome)
	hearts = tape.whole(hearts)
	full_hearts = tape.whole(full_hearts)
	respawn_index = tape.whole(respawn_index)
	checkpoints = tape.whole(checkpoints)
	coins = tape.whole(coins)
	gems = tape.whole(gems)
	points = tape.whole(points)
	bounces = tape.whole(bounces)

func revive() -> void:
	var flag: PlatformerThing = level.things[respawn_index if respawn_index >= 0 else Js.index(respawn_index)]
	hero.place(flag.x, flag.y)
	hearts = full_hearts
	outcome = Outcome.PLAYING

func is_landing_soon(strip: PlatformerStrip) -> bool:
	var hero: PlatformerHero = self.hero
	if hero.is_grounded or hero.speed_y <= 0.0:
		return false
	var to_x: float = hero.x + hero.speed_x * PlatformerContentFeel.LANDING_SOON_TICKS
	var to_y: float = hero.y + hero.speed_y * PlatformerContentFeel.LANDING_SOON_TICKS
	for thing: PlatformerThing in strip.platforms:
		var top: float = thing.y_at(clock)
		if top >= hero.y and top <= to_y and self.supports(thing, to_x):
			return true
	# Both positions need a floor, or a wall ahead would count as one.
	return (level.tiles.floor_between(hero.x, PlatformerContentFeel.HALF_WIDTH, hero.y, to_y) != INF
			and level.tiles.floor_between(to_x, PlatformerContentFeel.HALF_WIDTH, hero.y, to_y) != INF)

## Moves Hoppy with his platform. A wall stops him, and a floor or a ceiling takes him off the platform.
func ride(platform: PlatformerThing) -> void:
	var hero: PlatformerHero = self.hero
	var tiles: PlatformerTiles = level.tiles
	hero.move_horizontally(platform.x_at(clock) - platform.x_at(clock - 1), tiles)
	var top: float = platform.y_at(clock)
	var floor_y: float = tiles.floor_between(hero.x, PlatformerContentFeel.HALF_WIDTH, hero.y, top) if top > hero.y else INF
	if floor_y != INF:
		hero.stand(floor_y, PlatformerHero.NO_PLATFORM)
	elif hero.fits(hero.x, top, tiles):
		hero.y = top
	else:
		hero.leave_ground()

## The move is swept, so Hoppy cannot tunnel through a floor or a rising platform at any speed.
func move_vertically(strip: PlatformerStrip) -> void:
	var hero: PlatformerHero = self.hero
	var from_y: float = hero.y
	var to_y: float = from_y + hero.speed_y
	var ridden: int = hero.platform
	var floor_y: float = INF
	if hero.speed_y < 0.0:
		hero.rise(level.tiles, events)
	else:
		floor_y = level.tiles.floor_between(hero.x, PlatformerContentFeel.HALF_WIDTH, from_y, to_y)

	var platform: int = PlatformerHero.NO_PLATFORM
	for thing: PlatformerThing in strip.platforms:
		var top: float = thing.y_at(clock)
		if top > to_y or top >= floor_y:
			continue
		var was_above: bool = thing.index == ridden or from_y <= thing.y_at(clock - 1) + PlatformerCourse.LANDING_EPSILON
		if not was_above or not self.supports(thing, hero.x) or not hero.fits(hero.x, top, level.tiles):
			continue
		floor_y = top
		platform = thing.index
	if floor_y != INF:
		self.land(floor_y, platform)
	else:
		if to_y >= from_y:
			hero.y = to_y
		hero.leave_ground()

func supports(platform: PlatformerThing, x: float) -> bool:
	var is_over: bool = absf(x - platform.x_at(clock)) < platform.half_width + PlatformerContentFeel.HALF_WIDTH
	return is_over and not touches.is_gone(platform, clock)

func land(floor_y: float, platform: int) -> void:
	var hero: PlatformerHero = self.hero
	var was_grounded: bool = hero.is_grounded
	hero.stand(floor_y, platform)
	if platform != PlatformerHero.NO_PLATFORM:
		self.step_on(level.things[platform if platform >= 0 else Js.index(platform)])
	if hero.is_grounded and not was_grounded:
		events.add_at("land", "", hero.x, hero.y)

func step_on(platform: PlatformerThing) -> void:
	if platform.has_trait("springs"):
		hero.bounce(platform.kind.speed, false)
		bounces += 1
		self.record_touch("spring", platform)
	elif platform.has_trait("crumbles") and not touches.is_cracking(platform, clock):
		self.record_touch("crack", platform)

## Stomps, pickups and the goal are applied before damage, so reaching the goal cancels a hit on the same tick.
func resolve_overlaps(strip: PlatformerStrip, from_y: float) -> void:
	var overlapping: Array[PlatformerThing] = []
	var is_stomping: bool = false
	for thing: PlatformerThing in strip.others:
		if not self.overlaps(thing) or touches.is_gone(thing, clock):
			continue
		overlapping.append(thing)
		if self.is_under_feet(thing, from_y) and not thing.has_trait("spiked"):
			is_stomping = true
	for thing: PlatformerThing in overlapping:
		self.apply_contact(thing, is_stomping)
	if is_stomping:
		var is_held: bool = Buttons.holds(hero.held, Buttons.JUMP)
		hero.bounce(PlatformerContentFeel.HELD_STOMP_SPEED if is_held else PlatformerContentFeel.STOMP_SPEED, is_held)
		bounces += 1
	for thing: PlatformerThing in overlapping:
		if thing.group == "pit":
			self.fall(thing.kind.name)
		elif thing.group == "hazard" or (thing.group == "enemy" and not is_stomping):
			self.take_hit(thing)
	if hero.y > level.tiles.bottom() + PlatformerCourse.VOID_DEPTH:
		self.fall("void")

func overlaps(thing: PlatformerThing) -> bool:
	var hero: PlatformerHero = self.hero
	if absf(hero.x - thing.x_at(clock)) >= thing.half_width + PlatformerContentFeel.HALF_WIDTH:
		return false
	var y: float = thing.y_at(clock)
	if thing.group != "pit":
		return hero.y > y - thing.height and hero.y - PlatformerContentFeel.HEIGHT < y
	return hero.y > y + PlatformerCourse.PIT_DEPTH and hero.y - PlatformerContentFeel.HEIGHT < y + thing.height

func is_under_feet(thing: PlatformerThing, from_y: float) -> bool:
	return thing.group == "enemy" and from_y <= thing.y_at(clock - 1) - thing.height + PlatformerContentFeel.STOMP_DEPTH

func apply_contact(thing: PlatformerThing, is_stomping: bool) -> void:
	match thing.group:
		"enemy":
			if is_stomping and not thing.has_trait("spiked"):
				self.record_touch("stomp", thing)
		"coin":
			coins += 1
			self.record_touch("coin", thing)
		"gem":
			gems += 1
			self.record_touch("gem", thing)
		"carrot":
			hearts = mini(hearts + 1, full_hearts)
			self.record_touch("carrot", thing)
		"checkpoint":
			respawn_index = thing.index
			checkpoints += 1
			self.record_touch("checkpoint", thing)
		"goal":
			outcome = Outcome.FINISHED
			hero.invulnerable_ticks = 0
			self.record_touch("goal", thing)

## A thing gives its points only once, even if it respawns.
func record_touch(event_type: String, thing: PlatformerThing) -> void:
	var points: int = thing.kind.points if touches.is_untouched(thing) else 0
	self.points += points
	touches.touch(thing, clock)
	events.add_at(event_type, thing.kind.name, thing.x_at(clock), thing.y_at(clock), points)

func take_hit(thing: PlatformerThing) -> void:
	var hero: PlatformerHero = self.hero
	var offset: float = hero.x - thing.x_at(clock)
	if absf(offset) >= thing.half_width + PlatformerContentFeel.HALF_WIDTH - PlatformerCourse.HITBOX_INSET:
		return
	if outcome != Outcome.PLAYING or hero.invulnerable_ticks > 0:
		return
	hearts -= 1
	hero.knock_back(1 if offset > 0.0 else -1)
	events.hurt(hearts, thing.kind.name)
	if hearts > 0:
		return
	outcome = Outcome.KNOCKED_OUT
	events.add_at("knockout", thing.kind.name, hero.x, hero.y)

func fall(into: String) -> void:
	if outcome != Outcome.PLAYING:
		return
	hearts = 0
	outcome = Outcome.FALLEN
	events.hurt(0, into)
	events.add_at("pit", into, hero.x, hero.y - PlatformerCourse.PIT_DEPTH)

enum Outcome {
	PLAYING,
	FALLEN,
	KNOCKED_OUT,
	FINISHED,
}
