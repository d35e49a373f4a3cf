# Generated from ts-src/modes/platformer/rules/hero.ts. Edit that file, not this one. [303b7644]

## Hoppy's running and jumping, among the tiles. (x, y) is between his feet, and y grows downward.
extends RefCounted
class_name PlatformerHero

const NO_PLATFORM: int = -1

var x: float = 0.0
var y: float = 0.0
var speed_x: float = 0.0
var speed_y: float = 0.0
var facing: int = 1
var is_grounded: bool = true
## The index of the thing that he stands on.
var platform: int = PlatformerHero.NO_PLATFORM
var air_jumps: int = PlatformerContentFeel.AIR_JUMPS
## These count down.
var stun_ticks: int = 0
var shield_ticks: int = 0
var coyote_ticks: int = 0
var buffer_ticks: int = 0
## Only a rise of his own is cut short by letting go: a spring's is not.
var can_cut_rise: bool = false
var held: int = 0

func place(x: float, y: float) -> void:
	var fresh: PlatformerHero = PlatformerHero.new()
	fresh.x = x
	fresh.y = y
	fresh.held = held
	self.copy_from(fresh)

## Turns a frame into speed. `is_landing_soon` keeps an early press for the ground.
func steer(frame: int, is_landing_soon: bool, events: PlatformerEvents) -> void:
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
	self.pull_down()
	if coyote_ticks > 0:
		coyote_ticks -= 1
	if buffer_ticks > 0:
		buffer_ticks -= 1
	if shield_ticks > 0:
		shield_ticks -= 1

func is_pressing_jump(frame: int) -> bool:
	return (frame & ~held & Buttons.JUMP) != 0

## Moves sideways up to a wall, and says whether the way was clear.
func slide(distance: float, tiles: PlatformerTiles) -> bool:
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

## Moves up by his speed: round a corner that he only clips, and no further than a ceiling.
func rise(tiles: PlatformerTiles, events: PlatformerEvents) -> void:
	var to_y: float = y + speed_y
	if self.fits(x, to_y, tiles) or self.round_corner(to_y, tiles):
		y = to_y
		return
	var ceiling: int = Js.product(PlatformerTiles.cell_of(to_y - PlatformerContentFeel.HEIGHT) + 1, PlatformerTiles.SIZE)
	y = ceiling + PlatformerContentFeel.HEIGHT
	speed_y = 0.0
	events.place("bump", "", x, ceiling)

func stand(floor_y: float, platform: int) -> void:
	y = floor_y
	speed_y = 0.0
	is_grounded = true
	self.platform = platform
	air_jumps = PlatformerContentFeel.AIR_JUMPS

func leave_ground() -> void:
	is_grounded = false
	platform = PlatformerHero.NO_PLATFORM

## Off a spring or an enemy, which gives the double jump back.
func bounce(speed: float, can_cut: bool) -> void:
	self.launch(speed, can_cut)
	air_jumps = PlatformerContentFeel.AIR_JUMPS

func knock_back(side: int) -> void:
	self.bounce(PlatformerContentFeel.KNOCKBACK_LIFT, false)
	speed_x = side * PlatformerContentFeel.KNOCKBACK_SPEED
	facing = -side
	stun_ticks = PlatformerContentFeel.STUN_TICKS
	shield_ticks = PlatformerContentFeel.HURT_SHIELD_TICKS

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
	shield_ticks = tape.whole(shield_ticks)
	coyote_ticks = tape.whole(coyote_ticks)
	buffer_ticks = tape.whole(buffer_ticks)
	can_cut_rise = tape.flag(can_cut_rise)
	held = tape.whole(held)

func run(side: int) -> void:
	if side != 0:
		facing = side
	var change: float = PlatformerContentFeel.GROUND_PUSH if is_grounded else PlatformerContentFeel.AIR_PUSH
	var brake: float = PlatformerContentFeel.GROUND_BRAKE if is_grounded else PlatformerContentFeel.AIR_BRAKE
	if side == 0:
		change = brake
	elif side * speed_x < 0.0:
		change += brake
	speed_x = move_toward(speed_x, side * PlatformerContentFeel.RUN_SPEED, change)

func jump(is_landing_soon: bool, events: PlatformerEvents) -> void:
	if coyote_ticks > 0:
		self.launch(PlatformerContentFeel.JUMP_SPEED, true)
		events.place("jump", "", x, y)
	elif air_jumps > 0 and not is_landing_soon and speed_y > -PlatformerContentFeel.AIR_JUMP_SPEED:
		air_jumps -= 1
		self.launch(PlatformerContentFeel.AIR_JUMP_SPEED, true)
		events.place("air_jump", "", x, y)

func launch(speed: float, can_cut: bool) -> void:
	self.leave_ground()
	speed_y = -speed
	can_cut_rise = can_cut
	coyote_ticks = 0
	buffer_ticks = 0

func pull_down() -> void:
	var holds_jump: bool = (held & Buttons.JUMP) != 0
	if can_cut_rise and not holds_jump:
		speed_y = maxf(-PlatformerContentFeel.CUT_SPEED, speed_y)
	var gravity: float = PlatformerContentFeel.RISE_GRAVITY if speed_y < 0.0 else PlatformerContentFeel.FALL_GRAVITY
	if holds_jump and absf(speed_y) < PlatformerContentFeel.HANG_SPEED:
		gravity *= 0.5
	speed_y = minf(PlatformerContentFeel.TOP_FALL_SPEED, speed_y + gravity)

## He is never slid against the way that he is going.
func round_corner(to_y: float, tiles: PlatformerTiles) -> bool:
	var edge: int = Js.product(roundi(x / PlatformerTiles.SIZE), PlatformerTiles.SIZE)
	var side: float = -1.0 if x < edge else 1.0
	var clear_x: float = edge + side * PlatformerContentFeel.HALF_WIDTH
	if side * speed_x < 0.0 or absf(clear_x - x) > PlatformerContentFeel.CORNER_SLIDE:
		return false
	if not self.fits(clear_x, to_y, tiles):
		return false
	x = clear_x
	return true
