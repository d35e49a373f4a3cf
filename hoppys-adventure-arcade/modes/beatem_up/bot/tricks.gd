# Generated from ts-src/modes/beatem_up/bot/tricks.ts. Edit that file, not this one. [25213445]

## A bot's use of the moves beyond the combo. Most take several frames, which it then plays out.
extends RefCounted
class_name BrawlTricks

const NONE: int = -1
## After weighing a chance, it lets this long pass before the next.
const REST_TICKS: int = 70
const LANE_PX: float = 24.0
const KICK_FROM_PX: float = 150.0
const DASH_FROM_PX: float = 210.0
const DASH_UNTIL_PX: float = 320.0
## How far the dash attack carries him before it connects, with its reach.
const DASH_ATTACK_PX: float = 125.0
const KICK_DELAY_TICKS: int = 12
const GRAB_PAUSE_TICKS: int = 10

## With a danger in sight, it does not commit to a leap or a dash.
var is_wary: bool = false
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

func abandon() -> void:
	frames.clear()

## The next frame of a trick, or `NONE`.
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
		return BrawlTricks.NONE
	var frame: int = frames[0]
	frames.pop_front()
	return frame

func throw_at(target: BrawlFoe) -> int:
	self.abandon()
	if hero.state_ticks < BrawlTricks.GRAB_PAUSE_TICKS:
		return 0
	return Buttons.ATTACK + (0 if target == null else BrawlLegs.frame_for(hero.side_of(target), 0))

func consider(target: BrawlFoe) -> void:
	if hero.meter >= BeatemUpContentHero.METER_FULL and self.foes_in_whirl() >= 2:
		self.hold(Buttons.SPECIAL, 1)
		return
	if world.tick < next_tick:
		return
	if world.crowd.living_count() > 1 and BrawlGrab.candidate(world, hero) != null:
		if self.dares():
			self.grab()
	elif hero.state == BrawlPlayer.State.FREE and absf(target.y - hero.y) < BrawlTricks.LANE_PX:
		self.consider_approach(target)

func consider_approach(target: BrawlFoe) -> void:
	var gap_px: float = absf(target.x - hero.x)
	if is_wary or gap_px < BrawlTricks.KICK_FROM_PX or gap_px > BrawlTricks.DASH_UNTIL_PX or not self.dares():
		return
	var way: int = BrawlLegs.frame_for(hero.side_of(target), 0)
	if hero.gear.charges == 1 and not hero.gear.is_guarding():
		self.hold(way + Buttons.PICKUP, 1)
	elif gap_px < BrawlTricks.DASH_FROM_PX:
		self.hold(way + Buttons.JUMP, BrawlTricks.KICK_DELAY_TICKS)
		self.hold(way + Buttons.ATTACK, 1)
	else:
		self.dash_attack(way, gap_px)

func dash_attack(way: int, gap_px: float) -> void:
	for frame: int in [0, way, 0]:
		self.hold(frame, 2)
	self.hold(way, Js.ceil((gap_px - BrawlTricks.DASH_ATTACK_PX) / BeatemUpContentHero.DASH_SPEED))
	self.hold(way + Buttons.ATTACK, 1)

## It keeps its paws off attack until the swing is over, or the finisher would come out instead.
func grab() -> void:
	self.hold(Buttons.PICKUP, 1)
	self.hold(0, BrawlMoves.SHARED[1].ticks)

func foes_in_whirl() -> int:
	var count: int = 0
	for foe: BrawlFoe in world.crowd.foes():
		if foe.is_reached(hero, BrawlMoves.SHARED[BrawlMoves.SPECIAL]):
			count += 1
	return count

func dares() -> bool:
	next_tick = world.tick + BrawlTricks.REST_TICKS
	return dice.chance(odds)

func hold(frame: int, ticks: int) -> void:
	for _tick: int in range(ticks):
		frames.append(frame)
