# Generated from ts-src/modes/beatem_up/rules/traits/thieving.ts. Edit that file, not this one. [cf8dfad0]

## The `steal` trait: it pockets one pickup, and any blow shakes that loose.
extends RefCounted
class_name BrawlThieving

## What it would go after, or null.
static func prize(world: BrawlWorld, thief: BrawlEnemy) -> BrawlPickup:
	if thief.stolen_kind >= 0 or thief.trait_rest_ticks > 0:
		return null
	for pickup: BrawlPickup in world.loot.pickups:
		if not pickup.is_resting() or pickup.is_harmful() or world.encounter.within(pickup.x) != pickup.x:
			continue
		if world.camera.shows(pickup.x, BeatemUpContentCatalog.WALL_MARGIN_PX):
			return pickup
	return null

static func snatch(world: BrawlWorld, thief: BrawlEnemy, pickup: BrawlPickup) -> void:
	if not thief.is_near(pickup, BeatemUpContentHero.TOUCH_REACH_PX, BeatemUpContentHero.TOUCH_REACH_PX):
		return
	thief.stolen_kind = pickup.kind
	thief.stolen_charges = pickup.charges
	world.loot.pickups.erase(pickup)
	world.events.cue("steal", thief, world.loot.name_of(world, pickup.kind))

static func drop(world: BrawlWorld, thief: BrawlEnemy, way: int) -> void:
	if thief.stolen_kind < 0:
		return
	var pickup: BrawlPickup = world.loot.toss(world, world.loot.name_of(world, thief.stolen_kind), thief, way)
	pickup.charges = thief.stolen_charges
	thief.trait_rest_ticks = BeatemUpContentFoes.STEAL_REST_TICKS
	thief.stolen_kind = -1
	thief.stolen_charges = 0
