# Generated from ts-src/modes/platformer/rules/hero.ts. Edit that file, not this one. [0fb92da6]

## Hoppy's running and jumping, among the tiles. (x, y) is between his feet, and y grows downward.
@tool
extends RefCounted
class_name PlatformerHero

const NO_PLATFORM: int = -1

var x: float = 0.0
var y: float = 0.0
var speed_x: float = 0.0
var speed_y: float = 0.0
var facing: int = 1
var is_grounded: bool = true
## The index of the platform that Hoppy stands on.
var platform: int = PlatformerHero.NO_PLATFORM
var air_jumps: int = PlatformerContentFeel.AIR_JUMPS
## These count down.
var stun_ticks: int = 0
var invulnerable_ticks: int = 0
var coyote_ticks: int = 0
var buffer_ticks: int = 0
## Whether releasing jump shortens this rise: true for a jump, false for a spring.
var can_cut_rise: bool = false
var held: int = 0

func place(x: float, y: float) -> void:
	var fresh: PlatformerHero = PlatformerHero.new()
	fresh.x = x
	fresh.y = y
	fresh.held = held
	self.copy_from(fresh)

## Sets the speeds from an input frame. With `is_landing_soon`, a jump press is buffered for the landing.
func apply_input(frame: int, is_landing_soon: bool, events: PlatformerEvents) -> void:
	if self.is_pressing_jump(frame):
		buffer_ticks = PlatformerContentFeel.BUFFER_TICKS + 1
	held = frame
	if is_grounded:
		coyote_ticks = PlatformerContentFeel.COYOTE_TICKS + 1
	if stun_ticks > 0:
		stun_ticks -= 1
	else:
		self.run(Buttons.axis(frame, Buttons.LEFT, Buttons.RIGHT))
		if buffer_ticks > 0:
			self.jump(is_landing_soon, events)
	self.apply_gravity()
	if coyote_ticks > 0:
		coyote_ticks -= 1
	if buffer_ticks > 0:
		buffer_ticks -= 1
	if invulnerable_ticks > 0:
		invulnerable_ticks -= 1

func is_pressing_jump(frame: int) -> bool:
	return (frame & ~held & Buttons.JUMP) != 0

## Returns false if a wall stopped the move.
func move_horizontally(distance: float, tiles: PlatformerTiles) -> bool:
	if distance == 0.0:
		return true
	var to_x: float = x + distance
	if self.fits(to_x, y, tiles):
		x = to_x
		return true
	var step_y: float = Js.product(PlatformerTiles.cell_of(y), PlatformerTiles.SIZE)
	if speed_y >= 0.0 and y - step_y <= PlatformerContentFeel.STEP_UP and self.fits(to_x, step_y, tiles):
		x = to_x
		y = step_y
		return true
	var side: float = JsNumber.sign(distance)
	var wall: int = PlatformerTiles.cell_of(x + side * (PlatformerContentFeel.HALF_WIDTH - 1.0)) + (1 if side > 0.0 else 0)
	var stop_x: float = Js.product(wall, PlatformerTiles.SIZE) - side * PlatformerContentFeel.HALF_WIDTH
	if absf(stop_x - x) <= absf(distance):
		x = stop_x
	return false

## Moves up by `speed_y`, with corner correction, and stops at a ceiling.
func rise(tiles: PlatformerTiles, events: PlatformerEvents) -> void:
	var to_y: float = y + speed_y
	if self.fits(x, to_y, tiles) or self.correct_corner(to_y, tiles):
		y = to_y
		return
	var ceiling: int = Js.product(PlatformerTiles.cell_of(to_y - PlatformerContentFeel.HEIGHT) + 1, PlatformerTiles.SIZE)
	y = ceiling + PlatformerContentFeel.HEIGHT
	speed_y = 0.0
	events.add_at("bump", "", x, ceiling)

func stand(floor_y: float, platform: int) -> void:
	y = floor_y
	speed_y = 0.0
	is_grounded = true
	self.platform = platform
	air_jumps = PlatformerContentFeel.AIR_JUMPS

func leave_ground() -> void:
	is_grounded = false
	platform = PlatformerHero.NO_PLATFORM

## A bounce off a spring or an enemy restores the double jump.
func bounce(speed: float, can_cut: bool) -> void:
	self.launch(speed, can_cut)
	air_jumps = PlatformerContentFeel.AIR_JUMPS

func knock_back(side: int) -> void:
	self.bounce(PlatformerContentFeel.KNOCKBACK_LIFT, false)
	speed_x = side * PlatformerContentFeel.KNOCKBACK_SPEED
	facing = -side
	stun_ticks = PlatformerContentFeel.STUN_TICKS
	invulnerable_ticks = PlatformerContentFeel.HURT_INVULNERABLE_TICKS

func fits(x: float, y: float, tiles: PlatformerTiles) -> bool:
	return not tiles.blocks(x, y, PlatformerContentFeel.HALF_WIDTH, PlatformerContentFeel.HEIGHT)

func copy_from(other: PlatformerHero) -> void:
	var tape: Tape = Tape.new()
	other.sync(tape)
	tape.rewind()
	self.sync(tape)

func sync(tape: Tape) -> void:
	x = tape.real(x)
	y = tape.real(y)
	speed_x = tape.real(speed_x)
	speed_y = tape.real(speed_y)
	facing = tape.whole(facing)
	is_grounded = tape.flag(is_grounded)
	platform = tape.whole(platform)
	air_jumps = tape.whole(air_jumps)
	stun_ticks = tape.whole(stun_ticks)
	invulnerable_ticks = tape.whole(invulnerable_ticks)
	coyote_ticks = tape.whole(coyote_ticks)
	buffer_ticks = tape.whole(buffer_ticks)
	can_cut_rise = tape.flag(can_cut_rise)
	held = tape.whole(held)

func run(side: int) -> void:
	if side != 0:
		facing = side
	var change: float = PlatformerContentFeel.GROUND_ACCELERATION if is_grounded else PlatformerContentFeel.AIR_ACCELERATION
	var brake: float = PlatformerContentFeel.GROUND_BRAKE if is_grounded else PlatformerContentFeel.AIR_BRAKE
	if side == 0:
		change = brake
	elif side * speed_x < 0.0:
		change += brake
	speed_x = move_toward(speed_x, side * PlatformerContentFeel.RUN_SPEED, change)

func jump(is_landing_soon: bool, events: PlatformerEvents) -> void:
	if coyote_ticks > 0:
		self.launch(PlatformerContentFeel.JUMP_SPEED, true)
		events.add_at("jump", "", x, y)
	elif air_jumps > 0 and not is_landing_soon and speed_y > -PlatformerContentFeel.AIR_JUMP_SPEED:
		air_jumps -= 1
		self.launch(PlatformerContentFeel.AIR_JUMP_SPEED, true)
		events.add_at("air_jump", "", x, y)

func launch(speed: float, can_cut: bool) -> void:
	self.leave_ground()
	speed_y = -speed
	can_cut_rise = can_cut
	coyote_ticks = 0
	buffer_ticks = 0

func apply_gravity() -> void:
	var holds_jump: bool = (held & Buttons.JUMP) != 0
	if can_cut_rise and not holds_jump:
		speed_y = maxf(-PlatformerContentFeel.CUT_SPEED, speed_y)
	var gravity: float = PlatformerContentFeel.RISE_GRAVITY if speed_y < 0.0 else PlatformerContentFeel.FALL_GRAVITY
	if holds_jump and absf(speed_y) < PlatformerContentFeel.HANG_SPEED:
		gravity *= 0.5
	speed_y = minf(PlatformerContentFeel.TOP_FALL_SPEED, speed_y + gravity)

## Nudges Hoppy round a corner that his head clips, but never against his direction of travel.
func correct_corner(to_y: float, tiles: PlatformerTiles) -> bool:
	var edge: int = Js.product(roundi(x / PlatformerTiles.SIZE), PlatformerTiles.SIZE)
	var side: float = -1.0 if x < edge else 1.0
	var clear_x: float = edge + side * PlatformerContentFeel.HALF_WIDTH
	if side * speed_x < 0.0 or absf(clear_x - x) > PlatformerContentFeel.CORNER_CORRECTION:
		return false
	if not self.fits(clear_x, to_y, tiles):
		return false
	x = clear_x
	return true
