# Generated from ts-src/modes/beatem_up/bot/side_goals.ts. Edit that file, not this one. [797878ab]

## What a bot does besides fighting: collecting pickups, breaking props and reviving a partner.
@tool
extends RefCounted
class_name BrawlSideGoals

const SLACK_PX: float = 12.0
const READING_TICKS: int = 75

## Presses nothing in a cinematic, and takes the first card of a choice.
static func between_fights(world: BrawlWorld) -> int:
	var is_choosing: bool = world.flow.phase == BrawlStageFlow.Phase.CHOICE
	return Buttons.ATTACK if is_choosing and (world.flow.clock + 1) % BrawlSideGoals.READING_TICKS == 0 else 0

static func fallen_partner(world: BrawlWorld, hero: BrawlPlayer) -> BrawlPlayer:
	var partner: BrawlPlayer = BrawlTeam.partner(world, hero)
	return partner if partner != null and partner.hp <= 0 and BrawlSideGoals.is_reachable(world, hero, partner.x) else null

## Until the room is clear, pickups that give only points are ignored.
static func wanted_pickup(world: BrawlWorld, hero: BrawlPlayer, is_room_clear: bool) -> BrawlPickup:
	for pickup: BrawlPickup in world.loot.pickups:
		if pickup.thrower_seat >= 0 or not BrawlSideGoals.is_reachable(world, hero, pickup.x):
			continue
		if BrawlSideGoals.is_useful(world, hero, pickup, is_room_clear):
			return pickup
	return null

static func standing_prop(world: BrawlWorld, hero: BrawlPlayer) -> BrawlProp:
	for prop: BrawlProp in world.terrain.props:
		if prop.hp > 0 and BrawlSideGoals.is_reachable(world, hero, prop.x):
			return prop
	return null

static func fetch(world: BrawlWorld, hero: BrawlPlayer, pickup: BrawlPickup) -> int:
	if pickup.weapon() >= 0 and world.loot.weapon_near(hero) != null:
		return Buttons.PICKUP
	if not pickup.is_resting() and hero.is_near(pickup, BeatemUpContentHero.TOUCH_REACH_PX, BeatemUpContentHero.TOUCH_REACH_PX):
		return 0
	return BrawlNavigation.toward(world, hero, pickup.x, pickup.y, BrawlSideGoals.SLACK_PX)

static func is_reachable(world: BrawlWorld, hero: BrawlPlayer, at_x: float) -> bool:
	if BrawlTeam.tethered(world, hero, at_x) != at_x:
		return false
	return world.camera.shows(at_x, 0.0) and at_x >= world.encounter.left() and at_x <= world.encounter.right()

static func is_useful(world: BrawlWorld, hero: BrawlPlayer, pickup: BrawlPickup, is_room_clear: bool) -> bool:
	if pickup.weapon() >= 0:
		return not hero.gear.is_armed()
	var item: Dictionary = BeatemUpContentItems.CONSUMABLES[pickup.kind if pickup.kind >= 0 else Js.index(pickup.kind)]
	if item.get("heals") != null:
		return hero.hp < world.max_hearts
	return is_room_clear if item.get("points") != null else not pickup.is_harmful()
