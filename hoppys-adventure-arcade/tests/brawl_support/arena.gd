# Generated from ts-src/tests/brawl_support/arena.ts. Edit that file, not this one. [9b63d0fd]

## A run whose room a case furnishes. Places are measured from Hoppy: `ahead` of him, and `down` toward the camera.
@tool
extends BrawlTestRun
class_name BrawlArena

const NEVER: int = 1000000
const CAMERA_SETTLE_TICKS: int = 120

## No props, no pickups and no waves to come, with Hoppy in the middle.
func empty_room() -> void:
	world.encounter.wait_ticks = BrawlArena.NEVER
	world.terrain.clear()
	world.loot.pickups.clear()
	self.stand(600.0, 120.0)
	world.take_events()
	events.clear()

## The room then ends with those who are in it: its gate opens, or its boss comes.
func drop_waves() -> void:
	world.encounter.wave_index = (world.encounter.room(world).waves as Array).size()

## Puts Hoppy `x` into the room, with the camera on him.
func stand(x: float, y: float) -> void:
	hero.place(world.encounter.left() + x, y)
	for _tick: int in range(BrawlArena.CAMERA_SETTLE_TICKS):
		world.camera.step(world)

func enemy(name: String, ahead: float = 70.0, down: float = 0.0) -> BrawlEnemy:
	var spec: Variant = BrawlCampaign.named(world.campaign.enemies, name)
	return world.crowd.spawn(world, spec, hero.x + ahead, hero.y + down)

## An enemy that neither walks nor attacks.
func still(name: String, ahead: float = 70.0, down: float = 0.0) -> BrawlEnemy:
	var enemy: BrawlEnemy = self.enemy(name, ahead, down)
	self.pacify(enemy)
	return enemy

func pacify(enemy: BrawlEnemy) -> void:
	enemy.spec = JsRecord.merged([enemy.spec, {"speed": 0.0}])
	enemy.rest_ticks = BrawlArena.NEVER

## A still enemy that outlasts any case.
func dummy(ahead: float = 70.0, down: float = 0.0) -> BrawlEnemy:
	var enemy: BrawlEnemy = self.still(world.campaign.enemies[0].name, ahead, down)
	enemy.hp = 99
	return enemy

func prop(name: String, drop: String, ahead: float = 70.0, down: float = 0.0) -> BrawlProp:
	var prop: Variant = BrawlCampaign.named(world.campaign.props, name)
	var placement: Dictionary = {"prop": prop, "x": hero.x + ahead, "y": hero.y + down}
	if drop != "":
		placement.drop = BrawlCampaign.named(world.campaign.loot, drop)
	world.terrain.add(world, placement, 0.0)
	return world.terrain.props[world.terrain.props.size() - 1]

func item(name: String, ahead: float = 0.0, down: float = 0.0) -> BrawlPickup:
	var item: Variant = BrawlCampaign.named(world.campaign.loot, name)
	return world.loot.lay(world, item, hero.x + ahead, hero.y + down)

## Lays a consumable at his feet, which he then collects.
func collect(name: String) -> void:
	self.item(name)
	self.hold(1)

## Lays a weapon at his feet, and has him pick it up. An empty name leaves him as he is.
func arm(weapon: String) -> void:
	if weapon == "":
		return
	self.item(weapon)
	self.tap("pickup")
	self.finish()

func threat(name: String, ahead: float = 0.0, down: float = 0.0) -> BrawlWarning:
	var spec: Variant = BrawlCampaign.named(world.campaign.threats, name)
	return world.threats.warn(world, spec, hero.x + ahead, hero.y + down, 1)

## Marks his spot with the campaign's first hazard that falls from above.
func bomb() -> BrawlWarning:
	var rooms: Array[Dictionary] = Array(JsArray.flat_map(world.campaign.districts, func(district: Dictionary) -> Array[Dictionary]: return district.rooms), TYPE_DICTIONARY, &"", null)
	var found: Variant = null
	for row: Dictionary in JsArray.flat_map(rooms, func(room: Dictionary) -> Array[Dictionary]: return room.hazards):
		if row.threat.flight_ticks > 0:
			found = row
			break
	var hazard: Dictionary = found
	return self.threat(hazard.threat.name)

## Stands under a bomb until it has gone off, and until he can be hurt again.
func take_a_hit() -> void:
	self.bomb()
	self.until_event("fire")
	self.until(func() -> bool: return hero.safe_ticks == 0)

## Loses the last HP to a bomb: the knockout begins on this tick.
func fall() -> void:
	hero.hp = 1
	self.bomb()
	self.until_phase("knockout")

## The district's own boss, arrived and about to start its routine.
func boss() -> BrawlBossBase:
	self.drop_waves()
	self.until(func() -> bool: return world.crowd.boss != null and world.crowd.boss.pause_ticks == 0)
	return world.crowd.boss

## The boss, `ahead` of Hoppy, making one move for ever: `rest`, `hover`, or `expose` for an open core.
func idle_boss(move: String, ahead: float = 70.0) -> BrawlBossBase:
	return self.boss_repeating({"move": move, "ticks": BrawlArena.NEVER}, ahead)

## The boss, `ahead` of Hoppy, making one attack for ever.
func boss_attacking(move: String, name: String, ahead: float) -> BrawlBossBase:
	var threat: Variant = BrawlCampaign.named(world.campaign.threats, name)
	return self.boss_repeating({"move": move, "ticks": BrawlArena.NEVER, "threat": threat}, ahead)

func boss_repeating(step: Dictionary, ahead: float) -> BrawlBossBase:
	var boss: BrawlBossBase = self.boss()
	boss.spec = JsRecord.merged([boss.spec, {"phases": Array((boss.spec.phases as Array).map(func(phase: Dictionary) -> Dictionary: return JsRecord.merged([phase, {"routine": [step] as Array[Dictionary]}])), TYPE_DICTIONARY, &"", null)}])
	boss.place(hero.x + ahead, hero.y)
	if boss.spec.has_shield:
		boss.facing = hero.side_of(boss)
	self.hold(1)
	return boss

## Swings at a boss that has one HP left: its fall begins on this tick.
func beat_boss(weapon: String = "") -> void:
	self.arm(weapon)
	var is_final: bool = self.boss().spec.is_final
	self.idle_boss("expose" if is_final else "rest").hp = 1
	# Bare paws hurt the core only with the third blow.
	if is_final and weapon == "":
		self.swing(2)
	self.hold(1, "attack")
	self.until(func() -> bool: return self.phase() != "combat")
