# Generated from ts-src/modes/beatem_up/rules/street/encounter.ts. Edit that file, not this one. [f5d1d58c]

## The room being fought in: its waves, its walls and its gate. A district's rooms lie end to end on one street.
@tool
extends RefCounted
class_name BrawlEncounter

var district_index: int = 0
var room_index: int = 0
## Combat ticks since the room began.
var clock: int = 0
var wave_index: int = 0
## How many enemies of this wave have spawned.
var arrivals: int = 0
var is_gate_open: bool = false
var wait_ticks: int = 0
var next_side: int = 1
## The room's walls, and the next room's right wall. They follow from the indices.
var left_x: float = 0.0
var right_x: float = 0.0
var next_right_x: float = 0.0

func district(world: BrawlWorld) -> Dictionary:
	return world.campaign.districts[district_index if district_index >= 0 else Js.index(district_index)]

func room(world: BrawlWorld) -> Dictionary:
	return self.district(world).rooms[room_index if room_index >= 0 else Js.index(room_index)]

func left() -> float:
	return left_x

func right() -> float:
	return right_x

func width() -> float:
	return right_x - left_x

## Where the street that Hoppy may walk on ends.
func open_right() -> float:
	return next_right_x if is_gate_open else right_x

func within(at_x: float) -> float:
	return clampf(at_x, self.left() + BeatemUpContentCatalog.WALL_MARGIN_PX, self.open_right() - BeatemUpContentCatalog.WALL_MARGIN_PX)

func load_district(world: BrawlWorld, district_index: int) -> void:
	self.district_index = district_index
	self.move_to_room(world.campaign, world.variant.first_room(world))
	is_gate_open = false
	world.terrain.clear()
	world.loot.pickups.clear()
	for room: Dictionary in self.district(world).rooms:
		for prop: Dictionary in room.props:
			world.terrain.add(world, prop, room.left_px)
		for item_2: Dictionary in room.pickups:
			var item: Dictionary = item_2.item
			var x: float = item_2.x
			var y: float = item_2.y
			world.loot.lay(world, item, room.left_px + x, y).is_placed = true

func move_to_room(campaign: BrawlCampaign, room_index: int) -> void:
	var rooms: Array[Dictionary] = campaign.districts[district_index if district_index >= 0 else Js.index(district_index)].rooms
	self.room_index = room_index
	left_x = rooms[room_index if room_index >= 0 else Js.index(room_index)].left_px
	right_x = left_x + rooms[room_index if room_index >= 0 else Js.index(room_index)].width_px
	next_right_x = right_x + (rooms[Js.index(room_index + 1)].width_px if room_index + 1 < rooms.size() else 0.0)

func begin_room(world: BrawlWorld, room_index: int) -> void:
	self.move_to_room(world.campaign, room_index)
	clock = 0
	wave_index = 0
	arrivals = 0
	wait_ticks = 0
	next_side = 1
	is_gate_open = false
	world.loot.clear_wall(self.left())
	BrawlTeam.raise_fallen(world)
	world.crowd.wind_up_delay_ticks = BeatemUpContentFoes.OPENING_TICKS
	world.events.encounter(district_index, room_index)

## Begins the next room once the players have walked through the open gate.
func pass_gate(world: BrawlWorld) -> void:
	if self.is_team_through(world):
		self.begin_room(world, room_index + 1)

## One tick of a campaign's room: its waves and hazards, and then its gate or its boss.
func run_room(world: BrawlWorld) -> void:
	var room: Dictionary = self.room(world)
	if wave_index < (room.waves as Array).size() and self.run_wave(world, room.waves[wave_index if wave_index >= 0 else Js.index(wave_index)], wave_index + 1):
		wave_index += 1
	if wave_index < (room.waves as Array).size():
		BrawlHazards.step(world)
	elif world.crowd.living_count() == 0:
		self.finish_room(world)

## One tick of a wave; true when it is beaten. In co-op the wave's list repeats, and more enemies are alive at once.
func run_wave(world: BrawlWorld, wave: Dictionary, wave_number: int) -> bool:
	var partners: int = world.players.size() - 1
	var living: int = world.crowd.living_count()
	var listed: int = (wave.spawns as Array).size()
	if arrivals >= listed + Js.ceil(Js.product(listed, partners) * BeatemUpContentCoop.EXTRA_WAVE_SHARE):
		if living == 0:
			self.end_wave(world, wave)
		return living == 0
	if wait_ticks > 0:
		wait_ticks -= 1
	if wait_ticks > 0 or living >= wave.at_once + partners:
		return false
	if arrivals == 0:
		world.events.cue("wave", world.leader(), "", wave_number)
	self.bring_on(world, wave.spawns[Js.index(arrivals % listed)])
	arrivals += 1
	wait_ticks = BeatemUpContentFoes.ARRIVAL_GAP_TICKS
	return false

func sync(tape: Tape, campaign: BrawlCampaign) -> void:
	district_index = tape.whole(district_index)
	room_index = tape.whole(room_index)
	if tape.is_reading:
		self.move_to_room(campaign, room_index)
	clock = tape.whole(clock)
	wave_index = tape.whole(wave_index)
	arrivals = tape.whole(arrivals)
	is_gate_open = tape.flag(is_gate_open)
	wait_ticks = tape.whole(wait_ticks)
	next_side = tape.whole(next_side)

## Someone is well into the next room, and nobody who is standing would be shut out of it.
func is_team_through(world: BrawlWorld) -> bool:
	var is_anyone_in: bool = false
	for player: BrawlPlayer in world.players:
		if player.hp <= 0:
			continue
		if player.x < self.right() + BeatemUpContentCatalog.WALL_MARGIN_PX:
			return false
		if player.x >= self.right() + BeatemUpContentCatalog.ROOM_ENTRY_PX:
			is_anyone_in = true
	return is_anyone_in

## Enemies with no place of their own come from each side in turn.
func bring_on(world: BrawlWorld, spawn: Dictionary) -> void:
	if spawn.get("place") == null:
		world.crowd.call_in(world, spawn.enemy, next_side)
		next_side = -next_side
		return
	var enemy: BrawlEnemy = world.crowd.spawn(world, spawn.enemy, self.within(left_x + spawn.get("place").x), spawn.get("place").y)
	if enemy != null:
		world.events.cue("appear", enemy, enemy.spec.name)

func end_wave(world: BrawlWorld, wave: Dictionary) -> void:
	if wave.get("ally") != null:
		world.ally.call_in(world, wave.get("ally"))
	arrivals = 0
	wait_ticks = BeatemUpContentFoes.WAVE_GAP_TICKS

func finish_room(world: BrawlWorld) -> void:
	world.threats.clear()
	var district: Dictionary = self.district(world)
	if room_index + 1 >= (district.rooms as Array).size():
		world.crowd.call_boss(world, district.boss)
		return
	is_gate_open = true
	world.events.cue("gate", world.leader())
