# Generated from ts-src/modes/beatem_up/bot/tactics.ts. Edit that file, not this one. [3dffe23a]

## What a bot wants to do when nothing is about to hit it.
extends RefCounted
class_name BrawlTactics

## It swings from inside its reach, since targets move.
const REACH_SHARE: float = 0.88
const LANE_SHARE: float = 0.6
const SLACK_PX: float = 6.0
## Another foe must be this much nearer before it changes its mind.
const LOYALTY_PX: float = 90.0
const HELPING_PX: float = 36.0
const BOSS_GAP_PX: float = 230.0

var target: BrawlFoe = null
var world: BrawlWorld
var hero: BrawlPlayer
var sight: BrawlSight
var tricks: BrawlTricks
## It takes a reaction's time to turn to a new target.
var hesitation_ticks: int = 0

func _init(world: BrawlWorld, hero: BrawlPlayer, sight: BrawlSight, tricks: BrawlTricks) -> void:
	self.world = world
	self.hero = hero
	self.sight = sight
	self.tricks = tricks

func intent() -> int:
	self.choose_target()
	if hesitation_ticks > 0:
		hesitation_ticks -= 1
		return 0
	var trick: int = tricks.intent(target)
	if trick != BrawlTricks.NONE:
		return trick
	var is_calm: bool = world.crowd.living_count() == 0 and target == null
	var pickup: BrawlPickup = BrawlErrands.wanted_pickup(world, hero, is_calm)
	var is_engaged: bool = target != null and (target == world.crowd.boss or self.is_in_reach(target))
	if pickup != null and (not is_engaged or (pickup.weapon() < 0 and hero.hp == 1)):
		return BrawlErrands.fetch(world, hero, pickup)
	var partner: BrawlPlayer = null if is_engaged else BrawlErrands.fallen_partner(world, hero)
	if partner != null:
		return BrawlLegs.toward(world, hero, partner.x, partner.y, BrawlTactics.HELPING_PX)
	if target != null:
		return self.engage(target)
	var prop: BrawlProp = BrawlErrands.standing_prop(world, hero) if is_calm else null
	if prop != null:
		return self.engage(prop)
	if world.encounter.is_gate_open:
		return BrawlLegs.to_gate(world, hero)
	return self.bide()

func is_in_reach(body: BrawlBody) -> bool:
	var move: Dictionary = world.campaign.moves[Js.index(world.campaign.combo_move(hero.gear.weapon, 0))]
	var is_mid_combo: bool = hero.state == BrawlPlayer.State.ATTACK
	# The unarmed combo's later steps reach further than its first, but a weapon's do not.
	var combo_share: float = 1.1 if move.weapon < 0 else 1.0
	return hero.is_near(
		body,
		move.reach_px * (combo_share if is_mid_combo else BrawlTactics.REACH_SHARE),
		move.lane_px * (1.0 if is_mid_combo else BrawlTactics.LANE_SHARE),
	)

func engage(body: BrawlBody) -> int:
	var side: int = hero.side_of(body)
	var turn: int = 0 if side == hero.facing else BrawlLegs.frame_for(side, 0)
	if BrawlOpenings.needs_kick(body):
		if BrawlOpenings.is_in_kicking_range(hero, body):
			return BrawlLegs.frame_for(side, 0) + (Buttons.JUMP if hero.is_grounded() else Buttons.ATTACK)
	elif BrawlOpenings.needs_throw(body):
		if BrawlGrab.candidate(world, hero) != null:
			return Buttons.PICKUP
	elif self.is_in_reach(body):
		return Buttons.ATTACK + turn
	var is_level: bool = absf(body.x - hero.x) < BeatemUpContentCatalog.PROP_HALF_WIDTH_PX + 4.0 * BrawlTactics.SLACK_PX
	return BrawlLegs.toward(world, hero, hero.x if is_level else body.x, body.y, BrawlTactics.SLACK_PX)

## With nobody to hit, it keeps to the middle of the street, and near enough to a boss to use its opening.
func bide() -> int:
	var boss: BrawlBossBase = world.crowd.boss
	var middle_x: float = world.encounter.left() + BeatemUpContentCatalog.ROOM_WIDTH_PX * 0.5
	var goal_x: float = middle_x if boss == null else boss.x + boss.side_of(hero) * BrawlTactics.BOSS_GAP_PX
	return BrawlLegs.toward(world, hero, goal_x, BeatemUpContentCatalog.DEPTH_PX * 0.5, BrawlTactics.LOYALTY_PX)

func choose_target() -> void:
	var best: BrawlFoe = null
	var best_cost: float = INF
	for foe: BrawlFoe in world.crowd.foes():
		var cost: float = self.cost_of(foe)
		if cost >= best_cost:
			continue
		best = foe
		best_cost = cost
	if best != null and best != target:
		hesitation_ticks = sight.reaction_ticks()
	target = best

func cost_of(foe: BrawlFoe) -> float:
	if foe.hp <= 0 or not world.camera.shows(foe.x, 0.0):
		return INF
	if foe is BrawlBoss:
		return -BeatemUpContentCatalog.ROOM_WIDTH_PX if (foe as BrawlBoss).is_exposed() else INF
	if not BrawlOpenings.is_open(hero, foe):
		return INF
	return hero.steps_to(foe) + BrawlOpenings.delay_px(hero, foe) - (BrawlTactics.LOYALTY_PX if foe == target else 0.0)
