# Generated from ts-src/tests/beatem_up/district_scenes.ts. Edit that file, not this one. [80b90399]

## What a maker does in the editor: change a district, save it, and run it. Nothing is built in between.
extends BrawlSuite

const PATH: String = "res://scenes/beatem_up/districts/cli_ide.tscn"
const BACKDROP: String = "res://Assets/shell/brawl_poster.webp"

## While this is held, it is loaded in the file's place.
var saved: PackedScene = null

func after_each() -> void:
	super.after_each()
	saved = null

func test_running_a_district_plays_it_and_earns_nothing() -> void:
	var district: Node = (load(PATH.replace("cli_ide", "security")) as PackedScene).instantiate()
	var game: BrawlGame = await self.run(district)
	self.equal([game.route, game.world.encounter.district_index], ["code_city_brawl", 1], "the district")
	self.check(not game.is_earning(), "it earns nothing")

func test_it_is_played_from_the_room_that_holds_the_selected_node() -> void:
	var district: Node = (load(PATH) as PackedScene).instantiate()
	BrawlTrial.start(district, PackedStringArray(["--selected=Room2%2FWave1"]))
	district.free()
	await self.frames(2)
	var world: BrawlWorld = (current_scene as BrawlGame).world
	self.equal(
		[world.encounter.room_index, world.flow.is_fighting()],
		[1, true],
		"the room, and whether its fight is on",
	)

func test_a_room_past_the_painted_street_is_played_with_scenery_behind_it() -> void:
	var district: Node = self.open_district()
	var room: BrawlRoomNode = self.add_room(district)
	room.width = 2400
	var prop: BrawlPropNode = BrawlPropNode.new()
	prop.prop = "crate"
	prop.position = Vector2(800.0, 525.0)
	self.adopt(district, room, prop)
	self.save(district)
	var run: BrawlSceneRun = self.scene("1-4")
	var parts: BrawlWorld = run.world
	var encounter: BrawlEncounter = parts.encounter
	var terrain: BrawlTerrain = parts.terrain
	self.equal([encounter.left(), encounter.right()], [3600.0, 5100.0], "its walls")
	self.equal([(terrain.props.back() as BrawlProp).x, (terrain.props.back() as BrawlProp).y], [4100.0, 40.0], "the crate's place")
	var scenery: Node = run.game.stage.district.get_node("Scenery")
	self.equal((scenery.get_node("Street") as Node).get("repeat_size"), Vector2(5760.0, 0.0), "the street's repeat")
	self.check((scenery.get_node("Street/Room1") as Sprite2D).texture != null, "the first picture is kept")
	var rate: float = (scenery.get_node("Middle") as Parallax2D).scroll_scale.x
	self.near(rate * (8160.0 - 1280.0), 0.5 * (5760.0 - 1280.0), 0.01, "how far the towers scroll in all")
	self.check(run.game.hud.minimap.tile_place(9).end.x <= 199.01, "the map's ten tiles fit")
	self.play_to_boss(run)

func test_a_backdrop_covers_its_room() -> void:
	var district: Node = self.open_district()
	var room: BrawlRoomNode = district.get_node("Room2")
	room.backdrop = BACKDROP
	(district.get_node("Room1") as BrawlRoomNode).width = 1600
	self.save(district)
	var sprite: Sprite2D = self.scene("1-2").game.stage.district.get_node("Room2/RoomBackdrop")
	var area: Rect2 = Rect2(sprite.global_position, (sprite.region_rect.size * sprite.scale))
	self.equal(
		[area.position.round(), area.size.round()],
		[Vector2(1600.0, -32.0), Vector2(1920.0, 784.0)],
		"its area",
	)

func test_a_mistake_is_refused_by_name() -> void:
	var district: Node = self.open_district()
	(self.add_room(district).get_node("Wave/Spawn") as BrawlSpawnNode).enemy = "goblin"
	self.save(district)
	var cause: String = "cli_ide.tscn, Room4/Wave/Spawn: The campaign has no \"goblin\". Choose its enemy from the list."
	self.equal(self.refusal_in(await self.run(saved.instantiate())), cause, "the cause")
	await self.tap_key(Key.KEY_ESCAPE)
	await self.frames(2)
	self.check_in_menu()

func test_a_district_that_no_campaign_has_is_refused() -> void:
	var district: Node = self.open_district()
	district.scene_file_path = "res://scenes/beatem_up/districts/docks.tscn"
	self.check(self.refusal_in(await self.run(district)).contains("build.districts"), "it says where to list it")

func open_district() -> Node:
	# The editor holds the scenery itself, and saves it as a placeholder.
	var district: Node = (load(PATH) as PackedScene).instantiate()
	var placeholder: InstancePlaceholder = district.get_node("Scenery")
	var scenery: Node2D = Node2D.new()
	scenery.name = "Scenery"
	scenery.scene_file_path = placeholder.get_instance_path()
	scenery.set_scene_instance_load_placeholder(true)
	placeholder.free()
	self.adopt(district, district, scenery)
	return district

func add_room(district: Node) -> BrawlRoomNode:
	var parts: Array = [BrawlRoomNode.new(), BrawlWaveNode.new(), BrawlSpawnNode.new()]
	var room: BrawlRoomNode = parts[0]
	var wave: BrawlWaveNode = parts[1]
	var spawn: BrawlSpawnNode = parts[2]
	room.name = "Room4"
	wave.name = "Wave"
	spawn.name = "Spawn"
	room.title = "The Extension"
	spawn.enemy = "cve_crawler"
	spawn.is_placed = true
	spawn.position = Vector2(900.0, 650.0)
	self.adopt(district, district, room)
	self.adopt(district, room, wave)
	self.adopt(district, wave, spawn)
	return room

func adopt(district: Node, parent: Node, child: Node) -> void:
	parent.add_child(child)
	child.owner = district

func save(district: Node) -> void:
	saved = PackedScene.new()
	saved.pack(district)
	saved.take_over_path(PATH)
	district.free()

## As Run Current Scene does.
func run(district: Node) -> Node:
	root.add_child(district)
	current_scene = district
	await self.frames(2)
	return current_scene

func refusal_in(scene: Node) -> String:
	return (scene.get_node("Refusal") as RefusalScreen).causes.text

func play_to_boss(run: BrawlSceneRun) -> void:
	var bot: Bot = BrawlBots.make(run.world, "expert", 0, 1)
	var tick: int = 0
	while tick < 2000 and run.world.crowd.boss == null:
		run.step(bot.next_frame())
		tick += 1
	self.check(run.world.crowd.boss != null, "the boss comes after the new room's wave")
