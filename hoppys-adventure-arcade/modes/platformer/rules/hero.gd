# Generated from ts-src/modes/platformer/rules/hero.ts. Edit that file, not this one. [f5aec9ec]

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
var air_jumps: int = PlatformerFeel.AIR_JUMPS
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
	fresh.held = self.held
	self.copy_from(fresh)

## Turns a frame into speed. `is_landing_soon` keeps an early press for the ground.
func steer(frame: int, is_landing_soon: bool, events: PlatformerEvents) -> void:
	if self.is_pressing_jump(frame):
		self.buffer_ticks = PlatformerFeel.BUFFER_TICKS + 1
	self.held = frame
	if self.is_grounded:
		self.coyote_ticks = PlatformerFeel.COYOTE_TICKS + 1
	if self.stun_ticks > 0:
		self.stun_ticks -= 1
	else:
		self.run(Buttons.axis(frame, Buttons.LEFT, Buttons.RIGHT))
		if self.buffer_ticks > 0:
			self.jump(is_landing_soon, events)
	self.pull_down()
	if self.coyote_ticks > 0:
		self.coyote_ticks -= 1
	if self.buffer_ticks > 0:
		self.buffer_ticks -= 1
	if self.shield_ticks > 0:
		self.shield_ticks -= 1

func is_pressing_jump(frame: int) -> bool:
	return (frame & ~self.held & Buttons.JUMP) != 0

## Moves sideways up to a wall, and says whether the way was clear.
func slide(distance: float, tiles: PlatformerTiles) -> bool:
	if distance == 0.0:
		return true
	var to_x: float = self.x + distance
	if self.fits(to_x, self.y, tiles):
		self.x = to_x
		return true
	var step_y: float = float(PlatformerTiles.cell_of(self.y) * PlatformerTiles.SIZE)
	if self.speed_y >= 0.0 and self.y - step_y <= PlatformerFeel.STEP_UP and self.fits(to_x, step_y, tiles):
		self.x = to_x
		self.y = step_y
		return true
	var side: float = signf(distance)
	var wall: int = PlatformerTiles.cell_of(self.x + side * (PlatformerFeel.HALF_WIDTH - 1.0)) + (1 if side > 0.0 else 0)
	var stop_x: float = wall * PlatformerTiles.SIZE - side * PlatformerFeel.HALF_WIDTH
	if absf(stop_x - self.x) <= absf(distance):
		self.x = stop_x
	return false

## Moves up by his speed: round a corner that he only clips, and no further than a ceiling.
func rise(tiles: PlatformerTiles, events: PlatformerEvents) -> void:
	var to_y: float = self.y + self.speed_y
	if self.fits(self.x, to_y, tiles) or self.round_corner(to_y, tiles):
		self.y = to_y
		return
	var ceiling: int = (PlatformerTiles.cell_of(to_y - PlatformerFeel.HEIGHT) + 1) * PlatformerTiles.SIZE
	self.y = ceiling + PlatformerFeel.HEIGHT
	self.speed_y = 0.0
	events.place("bump", "", self.x, float(ceiling))

func stand(floor_y: float, platform: int) -> void:
	self.y = floor_y
	self.speed_y = 0.0
	self.is_grounded = true
	self.platform = platform
	self.air_jumps = PlatformerFeel.AIR_JUMPS

func leave_ground() -> void:
	self.is_grounded = false
	self.platform = PlatformerHero.NO_PLATFORM

## Off a spring or an enemy, which gives the double jump back.
func bounce(speed: float, can_cut: bool) -> void:
	self.launch(speed, can_cut)
	self.air_jumps = PlatformerFeel.AIR_JUMPS

func knock_back(side: int) -> void:
	self.bounce(PlatformerFeel.KNOCKBACK_LIFT, false)
	self.speed_x = side * PlatformerFeel.KNOCKBACK_SPEED
	self.facing = -side
	self.stun_ticks = PlatformerFeel.STUN_TICKS
	self.shield_ticks = PlatformerFeel.HURT_SHIELD_TICKS

func fits(x: float, y: float, tiles: PlatformerTiles) -> bool:
	return not tiles.blocks(x, y, PlatformerFeel.HALF_WIDTH, PlatformerFeel.HEIGHT)

func copy_from(other: PlatformerHero) -> void:
	var tape: Tape = Tape.new()
	other.sync(tape)
	tape.rewind()
	self.sync(tape)

func sync(tape: Tape) -> void:
	self.x = tape.real(self.x)
	self.y = tape.real(self.y)
	self.speed_x = tape.real(self.speed_x)
	self.speed_y = tape.real(self.speed_y)
	self.facing = tape.whole(self.facing)
	self.is_grounded = tape.flag(self.is_grounded)
	self.platform = tape.whole(self.platform)
	self.air_jumps = tape.whole(self.air_jumps)
	self.stun_ticks = tape.whole(self.stun_ticks)
	self.shield_ticks = tape.whole(self.shield_ticks)
	self.coyote_ticks = tape.whole(self.coyote_ticks)
	self.buffer_ticks = tape.whole(self.buffer_ticks)
	self.can_cut_rise = tape.flag(self.can_cut_rise)
	self.held = tape.whole(self.held)

func run(side: int) -> void:
	if side != 0:
		self.facing = side
	var change: float = PlatformerFeel.GROUND_PUSH if self.is_grounded else PlatformerFeel.AIR_PUSH
	var brake: float = PlatformerFeel.GROUND_BRAKE if self.is_grounded else PlatformerFeel.AIR_BRAKE
	if side == 0:
		change = brake
	elif side * self.speed_x < 0.0:
		change += brake
	self.speed_x = move_toward(self.speed_x, side * PlatformerFeel.RUN_SPEED, change)

func jump(is_landing_soon: bool, events: PlatformerEvents) -> void:
	if self.coyote_ticks > 0:
		self.launch(PlatformerFeel.JUMP_SPEED, true)
		events.place("jump", "", self.x, self.y)
	elif self.air_jumps > 0 and not is_landing_soon and self.speed_y > -PlatformerFeel.AIR_JUMP_SPEED:
		self.air_jumps -= 1
		self.launch(PlatformerFeel.AIR_JUMP_SPEED, true)
		events.place("air_jump", "", self.x, self.y)

func launch(speed: float, can_cut: bool) -> void:
	self.leave_ground()
	self.speed_y = -speed
	self.can_cut_rise = can_cut
	self.coyote_ticks = 0
	self.buffer_ticks = 0

func pull_down() -> void:
	var holds_jump: bool = (self.held & Buttons.JUMP) != 0
	if self.can_cut_rise and not holds_jump:
		self.speed_y = maxf(self.speed_y, -PlatformerFeel.CUT_SPEED)
	var gravity: float = PlatformerFeel.RISE_GRAVITY if self.speed_y < 0.0 else PlatformerFeel.FALL_GRAVITY
	if holds_jump and absf(self.speed_y) < PlatformerFeel.HANG_SPEED:
		gravity *= 0.5
	self.speed_y = minf(self.speed_y + gravity, PlatformerFeel.TOP_FALL_SPEED)

## He is never slid against the way that he is going.
func round_corner(to_y: float, tiles: PlatformerTiles) -> bool:
	var edge: int = roundi(self.x / PlatformerTiles.SIZE) * PlatformerTiles.SIZE
	var side: float = -1.0 if self.x < edge else 1.0
	var clear_x: float = edge + side * PlatformerFeel.HALF_WIDTH
	if side * self.speed_x < 0.0 or absf(clear_x - self.x) > PlatformerFeel.CORNER_SLIDE:
		return false
	if not self.fits(clear_x, to_y, tiles):
		return false
	self.x = clear_x
	return true
