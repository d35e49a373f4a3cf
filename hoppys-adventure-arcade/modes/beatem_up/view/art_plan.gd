# Generated from ts-src/modes/beatem_up/view/art_plan.ts. Edit that file, not this one. [fb1a1378]

## Which actors' sheets a moment of a run needs, soonest first: those on the stage, those to come in this room, and from
## the room's last wave on, those that open the next. So the list grows only while no enemy is alive.
@tool
extends RefCounted
class_name BrawlArtPlan

## Added to an armoured enemy's name, for the sheet that shows the enemy without its armour.
const BARE_SUFFIX: String = "_bare"

var sheets: Array[String] = []
var drawn: Array[String]

## `drawn` names every sheet that the campaign has.
func _init(drawn: Array[String]) -> void:
	self.drawn = drawn

## The names of the weapons that can still be held in this district. In a campaign, the list only shrinks.
static func weapons_of(world: BrawlWorld) -> Array[String]:
	var weapons: Array[String] = Array(world.campaign.weapons.map(func(weapon: Dictionary) -> String: return weapon.name), TYPE_STRING, &"", null)
	if world.variant.mixes_districts():
		return weapons
	var wall_x: float = world.encounter.left()
	var kinds: Array[int] = []
	for prop: BrawlProp in world.terrain.props:
		if prop.hp > 0 and prop.x >= wall_x:
			kinds.append(prop.contents)
	for pickup: BrawlPickup in world.loot.pickups:
		if pickup.x >= wall_x or not pickup.is_resting():
			kinds.append(pickup.kind)
	for enemy: BrawlEnemy in world.crowd.enemies:
		if enemy.stolen_kind >= 0:
			kinds.append(enemy.stolen_kind)
	var names: Array[String] = Array(kinds.map(func(kind: int) -> String: return world.loot.name_of(world, kind)), TYPE_STRING, &"", null)
	for player: BrawlPlayer in world.seats:
		names.append(player.gear.weapon_name())
	for ally: Dictionary in world.campaign.allies:
		names.append(ally.gift.name)
	return weapons.filter(func(name: String) -> bool: return names.has(name))

func read(world: BrawlWorld) -> void:
	var boss: BrawlBossBase = world.crowd.boss
	for enemy: BrawlEnemy in world.crowd.enemies:
		self.add_enemy(enemy.spec)
	if world.ally.state != BrawlAlly.State.AWAY:
		self.add(world.campaign.allies[world.ally.row].name)
	if boss != null and not world.flow.is_fighting():
		self.add_phase(boss.spec, boss.phase_index)
	elif boss != null:
		self.add_boss(boss.spec, boss.phase_index, (boss.spec.phases as Array).size())
	elif not world.variant.mixes_districts():
		self.add_street(world)
	elif not world.variant.is_practice():
		for enemy: Dictionary in world.campaign.enemies:
			self.add_enemy(enemy)

## Adds what Training opens with if the card under the cursor is chosen.
func add_likely_choice(world: BrawlWorld) -> void:
	if world.flow.phase != BrawlStageFlow.Phase.CHOICE:
		return
	var picture: String = world.variant.options(world)[world.choice.cursor].picture
	for enemy: Dictionary in world.campaign.enemies:
		if enemy.sheet == picture:
			self.add_enemy(enemy)
	for boss: Dictionary in world.campaign.bosses:
		if boss.phases[0].sheet == picture:
			self.add_boss(boss, 0, 1)

func add_enemies(wave: Dictionary) -> void:
	for spawn: Dictionary in wave.spawns:
		self.add_enemy(spawn.enemy)

func add_enemy(enemy: Dictionary) -> void:
	self.add(enemy.sheet)
	self.add(str(enemy.sheet) + BrawlArtPlan.BARE_SUFFIX)
	for copy: Dictionary in enemy.splits_into:
		self.add_enemy(copy)

func add_street(world: BrawlWorld) -> void:
	var encounter: BrawlEncounter = world.encounter
	var phase: BrawlStageFlow.Phase = world.flow.phase
	# Until a district's first fight, the encounter still counts the last one's waves.
	var has_begun: bool = phase != BrawlStageFlow.Phase.STORY and phase != BrawlStageFlow.Phase.ENTRY
	# The fallen go first, so that their sheets and the next room's are not held together.
	if encounter.is_gate_open and world.crowd.enemies.is_empty():
		self.add_room(world, encounter.room_index + 1, 0)
	else:
		self.add_room(world, encounter.room_index, encounter.wave_index if has_begun else 0)

func add_room(world: BrawlWorld, room_index: int, first_wave: int) -> void:
	var district: Dictionary = world.encounter.district(world)
	var waves: Array[Dictionary] = district.rooms[room_index].waves
	for wave: Dictionary in JsArray.slice(waves, first_wave):
		self.add_enemies(wave)
		if wave.get("ally") != null:
			self.add(wave.get("ally").name)
	if room_index + 1 == (district.rooms as Array).size():
		self.add_boss(district.boss, 0, (district.boss.phases as Array).size())
	elif first_wave + 1 >= waves.size():
		var next_waves: Array[Dictionary] = district.rooms[room_index + 1].waves
		if not next_waves.is_empty():
			self.add_enemies(next_waves[0])
		elif room_index + 2 == (district.rooms as Array).size():
			self.add_boss(district.boss, 0, 1)

func add_boss(boss: Dictionary, first_phase: int, end_phase: int) -> void:
	self.add_phase(boss, first_phase)
	for add: Dictionary in boss.adds:
		self.add_enemy(add)
	for phase: int in range(first_phase + 1, end_phase):
		self.add_phase(boss, phase)

func add_phase(boss: Dictionary, phase: int) -> void:
	var sheet: String = boss.phases[phase].sheet
	self.add(sheet if drawn.has(sheet) else boss.stand_in.sheet)

func add(sheet: String) -> void:
	if drawn.has(sheet) and not sheets.has(sheet):
		sheets.append(sheet)
