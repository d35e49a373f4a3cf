# Generated from ts-src/modes/beatem_up/rules/traits/steal.ts. Edit that file, not this one. [f2a0699e]

## Walks to a pickup and takes it. Any hit makes it drop the pickup.
@tool
extends BrawlTrait
class_name BrawlSteal

static func target(world: BrawlWorld) -> BrawlPickup:
	for pickup: BrawlPickup in world.loot.pickups:
		if not pickup.is_resting() or pickup.is_harmful() or world.encounter.within(pickup.x) != pickup.x:
			continue
		if world.camera.shows(pickup.x, BeatemUpContentCatalog.WALL_MARGIN_PX):
			return pickup
	return null

func on_wait(world: BrawlWorld, thief: BrawlEnemy) -> bool:
	if thief.stolen_kind >= 0 or thief.trait_rest_ticks > 0:
		return false
	var pickup: BrawlPickup = BrawlSteal.target(world)
	if pickup == null:
		return false
	thief.facing = thief.side_of(pickup)
	BrawlApproach.new(world).walk(world, thief, pickup.x, pickup.y, 1.0)
	if not thief.is_near(pickup, BeatemUpContentHero.TOUCH_REACH_PX, BeatemUpContentHero.TOUCH_REACH_PX):
		return true
	thief.stolen_kind = pickup.kind
	thief.stolen_charges = pickup.charges
	world.loot.pickups.erase(pickup)
	world.events.cue("steal", thief, world.loot.name_of(world, pickup.kind))
	return true

func on_hit(world: BrawlWorld, thief: BrawlEnemy, _player: BrawlPlayer, way: int) -> void:
	if thief.stolen_kind < 0:
		return
	var pickup: BrawlPickup = world.loot.toss(world, world.campaign.loot[thief.stolen_kind if thief.stolen_kind >= 0 else Js.index(thief.stolen_kind)], thief, -way)
	pickup.charges = thief.stolen_charges
	thief.trait_rest_ticks = BeatemUpContentFoes.STEAL_REST_TICKS
	thief.stolen_kind = -1
	thief.stolen_charges = 0
