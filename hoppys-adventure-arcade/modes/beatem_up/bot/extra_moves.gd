# Generated from ts-src/modes/beatem_up/bot/extra_moves.ts. Edit that file, not this one. [f54c3a95]

## A bot's use of the moves outside the combo. Most take several frames, which are queued.
@tool
extends RefCounted
class_name BrawlExtraMoves

const NONE: int = -1
## The least time between two rolls of the odds.
const REST_TICKS: int = 70
const LANE_PX: float = 24.0
const KICK_FROM_PX: float = 150.0
const DASH_FROM_PX: float = 210.0
const DASH_UNTIL_PX: float = 320.0
## How far the dash attack carries Hoppy before it connects, plus its reach.
const DASH_ATTACK_PX: float = 125.0
const KICK_DELAY_TICKS: int = 12
const GRAB_PAUSE_TICKS: int = 10

## While this is true, the bot starts no jump kick, dash attack or weapon throw.
var sees_danger: bool = false
var world: BrawlWorld
var hero: BrawlPlayer
var dice: Dice
var odds: float = 0.0
var next_tick: int = 0
var frames: Array[int] = []

func _init(world: BrawlWorld, hero: BrawlPlayer, dice: Dice, odds: float) -> void:
	self.world = world
	self.hero = hero
	self.dice = dice
	self.odds = odds

func is_under_way() -> bool:
	return not frames.is_empty()

func cancel() -> void:
	frames.clear()

## The next frame of a move, or `NONE`.
func intent(target: BrawlFoe) -> int:
	if hero.state == BrawlPlayer.State.GRAB:
		return self.throw_at(target)
	if (not self.is_under_way()
			and target != null
			and odds > 0.0
			and not target is BrawlBoss
			and not BrawlOpenings.needs_throw(target)):
		self.consider(target)
	if not self.is_under_way():
		return BrawlExtraMoves.NONE
	var frame: int = frames[0]
	frames.pop_front()
	return frame

func throw_at(target: BrawlFoe) -> int:
	self.cancel()
	if hero.state_ticks < BrawlExtraMoves.GRAB_PAUSE_TICKS:
		return 0
	return Buttons.ATTACK + (0 if target == null else BrawlNavigation.frame_for(hero.side_of(target), 0))

func consider(target: BrawlFoe) -> void:
	if hero.meter >= BeatemUpContentHero.METER_FULL and self.foes_in_special() >= 2:
		self.hold(Buttons.SPECIAL, 1)
		return
	if world.tick < next_tick:
		return
	if world.crowd.living_count() > 1 and BrawlGrab.candidate(world, hero) != null:
		if self.roll_odds():
			self.grab()
	elif (hero.state == BrawlPlayer.State.FREE
			and absf(target.y - hero.y) < BrawlExtraMoves.LANE_PX):
		self.consider_approach(target)

func consider_approach(target: BrawlFoe) -> void:
	var gap_px: float = absf(target.x - hero.x)
	if (sees_danger
			or gap_px < BrawlExtraMoves.KICK_FROM_PX
			or gap_px > BrawlExtraMoves.DASH_UNTIL_PX
			or not self.roll_odds()):
		return
	var way: int = BrawlNavigation.frame_for(hero.side_of(target), 0)
	if hero.gear.charges == 1 and not hero.gear.is_guarding():
		self.hold(way + Buttons.PICKUP, 1)
	elif gap_px < BrawlExtraMoves.DASH_FROM_PX:
		self.hold(way + Buttons.JUMP, BrawlExtraMoves.KICK_DELAY_TICKS)
		self.hold(way + Buttons.ATTACK, 1)
	else:
		self.dash_attack(way, gap_px)

func dash_attack(way: int, gap_px: float) -> void:
	for frame: int in [0, way, 0]:
		self.hold(frame, 2)
	self.hold(way, Js.ceil((gap_px - BrawlExtraMoves.DASH_ATTACK_PX) / BeatemUpContentHero.DASH_SPEED))
	self.hold(way + Buttons.ATTACK, 1)

## Presses nothing more until the swing is over, or the finisher would start instead of the grab.
func grab() -> void:
	self.hold(Buttons.PICKUP, 1)
	self.hold(0, BrawlMoves.SHARED[1].ticks)

func foes_in_special() -> int:
	var count: int = 0
	for foe: BrawlFoe in world.crowd.foes():
		if foe.is_reached(hero, BrawlMoves.SHARED[BrawlMoves.SPECIAL]):
			count += 1
	return count

func roll_odds() -> bool:
	next_tick = world.tick + BrawlExtraMoves.REST_TICKS
	return dice.chance(odds)

func hold(frame: int, ticks: int) -> void:
	for _tick: int in range(ticks):
		frames.append(frame)
