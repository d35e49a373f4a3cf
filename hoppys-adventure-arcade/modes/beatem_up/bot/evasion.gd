# Generated from ts-src/modes/beatem_up/bot/evasion.ts. Edit that file, not this one. [c9215b58]

## Predicts the next three quarters of a second for several inputs, and picks one that avoids every danger.
@tool
extends RefCounted
class_name BrawlEvasion

const HORIZON_TICKS: int = 46
const STRIDE_TICKS: int = 2
## How long the prediction holds the bot's intended input.
const INTENT_TICKS: int = 10
const WALK_TICKS: Array[int] = [10, 22, 46]
## Sidesteps come first, because they keep a foe in reach.
const WAYS: Array[int] = [
	Buttons.UP,
	Buttons.DOWN,
	Buttons.UP + Buttons.LEFT,
	Buttons.UP + Buttons.RIGHT,
	Buttons.DOWN + Buttons.LEFT,
	Buttons.DOWN + Buttons.RIGHT,
	Buttons.LEFT,
	Buttons.RIGHT,
]

var world: BrawlWorld
var hero: BrawlPlayer
var dangers: Array[BrawlDanger]

func _init(world: BrawlWorld, hero: BrawlPlayer, dangers: Array[BrawlDanger]) -> void:
	self.world = world
	self.hero = hero
	self.dangers = dangers

func is_safe(intent: int) -> bool:
	var swing_ticks: int = BrawlEvasion.HORIZON_TICKS if Buttons.holds(intent, Buttons.ATTACK) else 0
	return self.first_hit(Js.int32(intent & ~Buttons.DODGE), BrawlEvasion.INTENT_TICKS, swing_ticks) > BrawlEvasion.HORIZON_TICKS

## Tries standing still, then walking, jumping and rolling. If none is safe, picks the input that is hit last.
func escape(can_roll: bool) -> int:
	# Hoppy cannot be hurt during a throw, and can move again after it.
	if hero.state == BrawlPlayer.State.GRAB:
		return Buttons.ATTACK
	var busy_ticks: int = self.busy_ticks()
	var best_frame: int = 0
	var best_tick: int = self.first_hit(0, 0, 0)
	for walk_ticks: int in BrawlEvasion.WALK_TICKS:
		for way: int in BrawlEvasion.WAYS:
			if best_tick > BrawlEvasion.HORIZON_TICKS:
				return best_frame
			var hit_tick: int = self.first_hit(way, walk_ticks, busy_ticks)
			if hit_tick <= best_tick:
				continue
			best_tick = hit_tick
			best_frame = way
	if best_tick > BrawlEvasion.HORIZON_TICKS or not hero.is_grounded():
		return best_frame
	return self.jump_or_roll(can_roll, best_frame)

func jump_or_roll(can_roll: bool, otherwise: int) -> int:
	var is_swinging: bool = hero.state == BrawlPlayer.State.ATTACK and hero.attack.move.step > 0
	var is_free: bool = self.busy_ticks() == 0
	var can_jump: bool = is_free or (is_swinging and hero.state_ticks >= BrawlMoves.contact_tick(hero.attack.move))
	if can_jump and self.first_hit(Buttons.JUMP, 0, 0) > BrawlEvasion.HORIZON_TICKS:
		return Buttons.JUMP
	for way: int in BrawlEvasion.WAYS:
		if (can_roll
				and (is_free or is_swinging)
				and self.first_hit(way + Buttons.DODGE, BeatemUpContentHero.DODGE_SAFE_TICKS, 0) > BrawlEvasion.HORIZON_TICKS):
			return way + Buttons.DODGE
		if can_jump and self.first_hit(way + Buttons.JUMP, BrawlEvasion.HORIZON_TICKS, 0) > BrawlEvasion.HORIZON_TICKS:
			return way + Buttons.JUMP
	return otherwise

## How long until Hoppy can walk again.
func busy_ticks() -> int:
	match hero.state:
		BrawlPlayer.State.FREE, BrawlPlayer.State.DASH:
			return 0
		BrawlPlayer.State.ATTACK:
			return maxi(1, hero.attack.move.ticks - hero.state_ticks)
		BrawlPlayer.State.DODGE:
			return BeatemUpContentHero.DODGE_TICKS - hero.state_ticks
		_:
			return maxi(1, BeatemUpContentHero.HURT_TICKS - hero.state_ticks)

## The tick on which Hoppy is hit if, after `wait_ticks`, he holds `frame` for `hold_ticks` and then stands.
func first_hit(frame: int, hold_ticks: int, wait_ticks: int) -> int:
	var is_roll: bool = Buttons.holds(frame, Buttons.DODGE)
	var stride: int = BrawlEvasion.STRIDE_TICKS
	var pace: float = hero.pace()
	var step_x: float = Js.product(Buttons.axis(frame, Buttons.LEFT, Buttons.RIGHT), stride) * (BeatemUpContentHero.DODGE_SPEED if is_roll else BeatemUpContentHero.WALK_SPEED * pace)
	var step_y: float = Js.product(Buttons.axis(frame, Buttons.UP, Buttons.DOWN), stride) * (BeatemUpContentHero.DODGE_SPEED if is_roll else BeatemUpContentHero.LANE_SPEED * pace)
	var lift: float = BeatemUpContentHero.JUMP_SPEED if Buttons.holds(frame, Buttons.JUMP) and hero.is_grounded() else hero.speed_z
	var safe_ticks: int = maxi(hero.safe_ticks, BeatemUpContentHero.DODGE_SAFE_TICKS if is_roll else 0)
	var least_x: float = BrawlTeam.tethered(world, hero, world.encounter.within(-INF))
	var most_x: float = BrawlTeam.tethered(world, hero, world.encounter.within(INF))
	var at_x: float = hero.x
	var at_y: float = hero.y
	for tick: int in range(stride, BrawlEvasion.HORIZON_TICKS + 1, stride):
		if tick > wait_ticks and tick <= wait_ticks + hold_ticks:
			if world.terrain.prop_at(at_x + step_x, at_y) == null:
				at_x = clampf(at_x + step_x, least_x, most_x)
			if world.terrain.prop_at(at_x, at_y + step_y) == null:
				at_y = clampf(at_y + step_y, 0.0, BeatemUpContentCatalog.DEPTH_PX)
		if tick < safe_ticks:
			continue
		var at_z: float = maxf(0.0, hero.z + tick * (lift - BeatemUpContentCatalog.GRAVITY * 0.5 * (tick + 1)))
		for danger: BrawlDanger in dangers:
			if danger.catches(tick, at_x, at_y, at_z):
				return tick
	return BrawlEvasion.HORIZON_TICKS + 1
