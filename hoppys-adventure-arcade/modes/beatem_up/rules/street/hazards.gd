# Generated from ts-src/modes/beatem_up/rules/street/hazards.ts. Edit that file, not this one. [84985dc9]

## Triggers the room's hazards. They run only while its waves do, so never during a boss fight.
@tool
extends RefCounted
class_name BrawlHazards

static func step(world: BrawlWorld) -> void:
	for hazard: Dictionary in world.encounter.room(world).hazards:
		var every_ticks: int = hazard.every_ticks
		if world.encounter.clock % every_ticks != 0:
			continue
		BrawlHazards.trigger(world, hazard, world.player_in_turn(Js.trunc(float(world.encounter.clock) / Js.divisor(every_ticks))))

static func trigger(world: BrawlWorld, hazard: Dictionary, hero: BrawlPlayer) -> void:
	var side: int = 1 if hero.x < world.camera.centre() else -1
	match hazard.place:
		"on_player":
			world.threats.warn(world, hazard.threat, hero.x, hero.y, side)
			return
		"beside_player":
			world.threats.warn(world, hazard.threat, hero.x + side * BeatemUpContentCatalog.HAZARD_OFFSET_PX, hero.y, side)
			return
		"screen_edge":
			world.threats.warn(world, hazard.threat, world.camera.edge(side, 0.0), hero.y, -side)
			return
		"ahead":
			world.threats.warn(world, hazard.threat, world.camera.right(), BeatemUpContentCatalog.DEPTH_PX * 0.5, -1)
			return
		"at_prop":
			BrawlHazards.trigger_at_prop(world, hazard)
			return

static func trigger_at_prop(world: BrawlWorld, hazard: Dictionary) -> void:
	for prop: BrawlProp in world.terrain.props:
		if not is_same(prop.spec, hazard.get("prop")) or prop.hp <= 0:
			continue
		if not world.camera.shows(prop.x, BeatemUpContentCatalog.WALL_MARGIN_PX):
			continue
		var warning: BrawlWarning = world.threats.warn(world, hazard.threat, prop.x, prop.y, 1)
		if warning != null:
			warning.owner_id = prop.id
