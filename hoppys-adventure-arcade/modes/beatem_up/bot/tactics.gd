# Generated from ts-src/modes/beatem_up/bot/tactics.ts. Edit that file, not this one. [e3be7ca2]

## What a bot wants to do when nothing is about to hit it.
@tool
extends RefCounted
class_name BrawlTactics

## The bot swings from inside its reach, since targets move.
const REACH_SHARE: float = 0.88
const LANE_SHARE: float = 0.6
const SLACK_PX: float = 6.0
## Another foe must be this much nearer to become the target.
const RETARGET_MARGIN_PX: float = 90.0
const HELPING_PX: float = 36.0
const BOSS_GAP_PX: float = 230.0

var target: BrawlFoe = null
var world: BrawlWorld
var hero: BrawlPlayer
var perception: BrawlPerception
var extra_moves: BrawlExtraMoves
## Counts down the reaction time after a change of target.
var hesitation_ticks: int = 0

func _init(world: BrawlWorld, hero: BrawlPlayer, perception: BrawlPerception, extra_moves: BrawlExtraMoves) -> void:
	self.world = world
	self.hero = hero
	self.perception = perception
	self.extra_moves = extra_moves

func intent() -> int:
	self.choose_target()
	if hesitation_ticks > 0:
		hesitation_ticks -= 1
		return 0
	var move_frame: int = extra_moves.intent(target)
	if move_frame != BrawlExtraMoves.NONE:
		return move_frame
	var is_room_clear: bool = world.crowd.living_count() == 0 and target == null
	var pickup: BrawlPickup = BrawlSideGoals.wanted_pickup(world, hero, is_room_clear)
	var is_engaged: bool = target != null and (target == world.crowd.boss or self.is_in_reach(target))
	if pickup != null and (not is_engaged or (pickup.weapon() < 0 and hero.hp == 1)):
		return BrawlSideGoals.fetch(world, hero, pickup)
	var partner: BrawlPlayer = null if is_engaged else BrawlSideGoals.fallen_partner(world, hero)
	if partner != null:
		return BrawlNavigation.toward(world, hero, partner.x, partner.y, BrawlTactics.HELPING_PX)
	if target != null:
		return self.engage(target)
	var prop: BrawlProp = BrawlSideGoals.standing_prop(world, hero) if is_room_clear else null
	if prop != null:
		return self.engage(prop)
	if world.encounter.is_gate_open:
		return BrawlNavigation.to_gate(world, hero)
	return self.idle()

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
	var turn: int = 0 if side == hero.facing else BrawlNavigation.frame_for(side, 0)
	if BrawlOpenings.needs_kick(body):
		if BrawlOpenings.is_in_kicking_range(hero, body):
			return BrawlNavigation.frame_for(side, 0) + (Buttons.JUMP if hero.is_grounded() else Buttons.ATTACK)
	elif BrawlOpenings.needs_throw(body):
		if BrawlGrab.candidate(world, hero) != null:
			return Buttons.PICKUP
	elif self.is_in_reach(body):
		return Buttons.ATTACK + turn
	var is_level: bool = absf(body.x - hero.x) < BeatemUpContentCatalog.PROP_HALF_WIDTH_PX + 4.0 * BrawlTactics.SLACK_PX
	return BrawlNavigation.toward(
		world,
		hero,
		hero.x if is_level else body.x,
		body.y,
		BrawlTactics.SLACK_PX,
	)

## With no target, the bot keeps to the middle of the street, and near enough to a boss to use its opening.
func idle() -> int:
	var boss: BrawlBossBase = world.crowd.boss
	var middle_x: float = world.encounter.left() + world.encounter.width() * 0.5
	var goal_x: float = middle_x if boss == null else boss.x + boss.side_of(hero) * BrawlTactics.BOSS_GAP_PX
	return BrawlNavigation.toward(
		world,
		hero,
		goal_x,
		BeatemUpContentCatalog.DEPTH_PX * 0.5,
		BrawlTactics.RETARGET_MARGIN_PX,
	)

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
		hesitation_ticks = perception.reaction_ticks()
	target = best

func cost_of(foe: BrawlFoe) -> float:
	if foe.hp <= 0 or not world.camera.shows(foe.x, 0.0):
		return INF
	if foe is BrawlBoss:
		return -world.encounter.width() if (foe as BrawlBoss).is_exposed() else INF
	if not BrawlOpenings.is_open(hero, foe):
		return INF
	return hero.steps_to(foe) + BrawlOpenings.bias_px(hero, foe) - (BrawlTactics.RETARGET_MARGIN_PX if foe == target else 0.0)
