# Generated from ts-src/modes/beatem_up/content/campaign.ts. Edit that file, not this one. [b8ea9455]

## One campaign's tables. State stores a row as its index in one of them. `add_district` appends every row that a
## district refers to, so a new row is never listed by hand.
@tool
extends RefCounted
class_name BrawlCampaign

static func add_once(table: Array, row: Variant) -> void:
	if not JsArray.includes(table, row):
		table.append(row)

## Also names its look and its asset folders.
var name: String = ""
var route: String = ""
var title: String = ""
var words: Dictionary
var story: Array[Dictionary] = []
var ending: Array[Dictionary] = []
## Every row that a district may name. The tables below have only those that are in the game.
var roster: BrawlRoster = BrawlRoster.new()
## Why it cannot be played: each names a scene and a node.
var problems: Array[String] = []
var districts: Array[Dictionary] = []
var enemies: Array[Dictionary] = []
var bosses: Array[Dictionary] = []
var threats: Array[Dictionary] = []
var props: Array[Dictionary] = []
var allies: Array[Dictionary] = []
var weapons: Array[Dictionary] = []
## The consumables, then the weapons.
var loot: Array[Dictionary] = BeatemUpContentItems.CONSUMABLES.duplicate()
## The shared moves, then three steps for each weapon.
var moves: Array[Dictionary] = BrawlMoves.SHARED.duplicate()

func _init(words: Dictionary) -> void:
	self.words = words

## The row with this name, for a name that comes from an event, a set-up or a scene. The row must exist.
static func named(table: Array, name: String) -> Variant:
	return JsArray.find(table, func(row: Variant) -> bool: return row.name == name)

## The row of `moves` for a combo step (from 0) with this weapon in hand (-1 for none).
func combo_move(weapon: int, step: int) -> int:
	if weapon < 0 or weapons[weapon if weapon >= 0 else Js.index(weapon)].is_guard:
		return step
	return BrawlMoves.SHARED.size() + Js.product(weapon, BrawlMoves.COMBO_STEPS) + step

## Every district's, in the order of play.
func waves() -> Array[Dictionary]:
	return Array(JsArray.flat_map(JsArray.flat_map(districts, func(district: Dictionary) -> Array[Dictionary]: return district.rooms), func(room: Dictionary) -> Array[Dictionary]: return room.waves), TYPE_DICTIONARY, &"", null)

func add_district(district: Dictionary) -> void:
	districts.append(district)
	for room: Dictionary in district.rooms:
		self.add_room(room)
	self.add_boss(district.boss)

## For the build's checks and the editor, which also look at the rows that no district uses yet. Never for play.
func add_whole_roster() -> void:
	var roster: BrawlRoster = self.roster
	self.add_enemies(roster.enemies)
	for boss: Dictionary in roster.bosses:
		self.add_boss(boss)
	for prop: Dictionary in roster.props:
		add_once(props, prop)
	for hazard: Dictionary in roster.hazards:
		add_once(threats, hazard.threat)
	for ally: Dictionary in roster.allies:
		add_once(allies, ally)
	for loot: Dictionary in roster.loot:
		self.add_loot(loot)

## Adds each with its attack and the enemies that it splits into.
func add_enemies(enemies: Array[Dictionary]) -> void:
	for enemy: Dictionary in enemies:
		if JsArray.includes(self.enemies, enemy):
			continue
		self.enemies.append(enemy)
		add_once(threats, enemy.attack)
		self.add_enemies(enemy.splits_into)

func add_weapons(weapons: Array[Dictionary]) -> void:
	for weapon: Dictionary in weapons:
		self.add_loot(weapon)

func add_loot(loot: Dictionary) -> void:
	if not ("durability" in loot) or JsArray.includes(self.loot, loot):
		return
	moves.append_array(BrawlMoves.combo_with(loot, weapons.size()))
	weapons.append(loot)
	self.loot.append(loot)

func add_room(room: Dictionary) -> void:
	for wave: Dictionary in room.waves:
		self.add_enemies(Array((wave.spawns as Array).map(func(spawn: Dictionary) -> Dictionary: return spawn.enemy), TYPE_DICTIONARY, &"", null))
		if wave.get("ally") == null:
			continue
		add_once(allies, wave.get("ally"))
		self.add_loot(wave.get("ally").gift)
	for hazard: Dictionary in room.hazards:
		add_once(threats, hazard.threat)
	for pickup: Dictionary in room.pickups:
		self.add_loot(pickup.item)
	for placement: Dictionary in room.props:
		add_once(props, placement.prop)
		for drop: Dictionary in placement.prop.drops:
			self.add_loot(drop)
		if placement.get("drop") != null:
			self.add_loot(placement.get("drop"))

func add_boss(boss: Dictionary) -> void:
	add_once(bosses, boss)
	self.add_enemies(Array([boss.stand_in] + boss.adds, TYPE_DICTIONARY, &"", null))
	for phase: Dictionary in boss.phases:
		for step: Dictionary in phase.routine:
			if "threat" in step:
				add_once(threats, step.threat)
