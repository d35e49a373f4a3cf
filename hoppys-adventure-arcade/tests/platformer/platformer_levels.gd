# Generated from ts-src/tests/platformer/platformer_levels.ts. Edit that file, not this one. [9b8e6dd8]

## What a maker does in the editor: change a level, save it, and run that scene. Nothing is built in between.
extends TestSuite

const FIRST_LEVEL: String = "res://scenes/platformer/levels/1_clover_meadow.tscn"
const FIRST_LEVEL_COLUMNS: int = 271

## Keeps the scenes loaded between cases, because loading their art takes longer than any case.
var original: PackedScene = load(FIRST_LEVEL)
var game_scene: PackedScene = null
var scratch: DirAccess = DirAccess.create_temp("hoppy levels")

func test_a_tile_that_is_moved_stops_him_where_it_now_is() -> void:
	var level: Node = original.instantiate()
	var tiles: TileMapLayer = level.get_node("Tiles")
	tiles.set_cell(Vector2i(6, 8), 0, tiles.get_cell_atlas_coords(Vector2i(0, 9)))
	tiles.erase_cell(Vector2i(0, 9))
	var game: PlatformerGame = await self.run_scene(level, "moved.tscn")
	for _tick: int in range(90):
		game.world.step([Buttons.RIGHT])
	self.equal(game.world.course.hero.x, 6 * 64 - 18.0, "his place")
	self.check(game.world.levels.size() == 1 and not game.is_earning(), "it is played alone, and earns nothing")

func test_a_group_is_all_that_a_node_needs() -> void:
	var expected: Dictionary = {
		"enemy": "hurt",
		"hazard": "hurt",
		"pit": "pit",
		"checkpoint": "checkpoint",
		"goal": "goal",
	}
	for group: String in ["enemy", "hazard", "pit", "checkpoint", "goal", "platform"]:
		var level: Node = original.instantiate()
		var node: Marker2D = Marker2D.new()
		node.position = Vector2(260.0, 500.0) if group == "pit" or group == "platform" else Vector2(400.0, 576.0)
		level.add_child(node)
		node.owner = level
		node.add_to_group(group, true)
		var world: PlatformerWorld = (await self.run_scene(level, group + ".tscn") as PlatformerGame).world
		for _tick: int in range(45):
			world.step([Buttons.JUMP if group == "platform" else Buttons.RIGHT])
		var types: Array[String] = []
		for event: Dictionary in world.take_events():
			types.append(event.type)
		if group == "platform":
			self.equal(world.course.hero.y, 500.0, "the height that he stands at")
		else:
			self.check(types.has(expected[group]), "a node in " + group + " raises " + str(expected[group]))

func test_a_level_with_no_start_or_no_goal_is_refused_by_name() -> void:
	for group: String in ["start", "goal"]:
		var level: Node = original.instantiate()
		(level.get_node("Flags/" + group.capitalize()) as Node).free()
		var game: PlatformerGame = await self.run_scene(level, "without_" + group + ".tscn")
		var refusal: RefusalScreen = game.get_node("Refusal")
		self.check(game.world == null and refusal.visible, "the refusal is up, and nothing plays")
		var cause: String = "without_" + group + ".tscn has no " + group + ". Add a node to the group \"" + group + "\"."
		self.equal(refusal.causes.text, cause, "the cause")

func test_escape_and_back_each_lead_from_a_refusal_to_the_menu() -> void:
	for is_key: bool in [true, false]:
		var level: Node = original.instantiate()
		(level.get_node("Flags/Goal") as Node).free()
		await self.run_scene(level, "refused.tscn")
		if is_key:
			await self.tap_key(Key.KEY_ESCAPE)
		else:
			root.propagate_notification(Node.NOTIFICATION_WM_GO_BACK_REQUEST)
		await self.frames(2)
		self.equal(String(current_scene.name), "PlatformerMenu", "after Escape" if is_key else "after Back")

func test_a_level_ten_times_as_long_takes_at_most_eleven_times_the_memory() -> void:
	var bytes: Array[float] = []
	for copies: int in [1, 10]:
		var path: String = self.save(self.repeated(copies), "times_" + str(copies) + ".tscn")
		var before: int = OS.get_static_memory_usage()
		var started_usec: int = Time.get_ticks_usec()
		var loader: PlatformerLevelLoader = PlatformerLevelLoader.new([path])
		var load_ms: int = roundi((Time.get_ticks_usec() - started_usec) / 1000.0)
		bytes.append(float(OS.get_static_memory_usage() - before))
		print(str(loader.levels[0].tiles.columns) + " columns: " + str(load_ms) + " ms, " + str(roundi(bytes.back() / 1000.0)) + " kB")
		loader.free_scenes()
	self.check(
		bytes[1] > 5.0 * bytes[0] and bytes[1] <= 11.0 * bytes[0],
		"it takes " + str(roundi(bytes[1] / bytes[0])) + " times",
	)

func repeated(copies: int) -> Node:
	var level: Node = original.instantiate()
	for copy: int in range(1, copies):
		var stretch: Node = original.instantiate()
		var columns: int = copy * FIRST_LEVEL_COLUMNS
		(stretch.get_node("Flags/Start") as Node).free()
		for part: Node in stretch.get_children():
			var target: Node = level.get_node(str(part.name))
			if part is TileMapLayer:
				self.copy_tiles(part, target, columns)
			elif not ["Backdrop", "Signs"].has(str(part.name)):
				self.move_nodes(part, target, columns)
		stretch.free()
	return level

func copy_tiles(source: TileMapLayer, target: TileMapLayer, columns: int) -> void:
	for cell: Vector2i in source.get_used_cells():
		target.set_cell(
			Vector2i(cell.x + columns, cell.y),
			source.get_cell_source_id(cell),
			source.get_cell_atlas_coords(cell),
		)

func move_nodes(source: Node, target: Node, columns: int) -> void:
	for child: Node in source.get_children():
		var node: Node2D = child
		node.owner = null
		node.name = str(node.name) + "_" + str(columns)
		node.reparent(target, false)
		node.owner = target.owner
		node.translate(Vector2(columns * 64.0, 0.0))

func save(level: Node, file: String) -> String:
	var path: String = scratch.get_current_dir().path_join(file)
	var packed: PackedScene = PackedScene.new()
	packed.pack(level)
	level.free()
	self.equal(ResourceSaver.save(packed, path), Error.OK, "saving the scene")
	return path

func run_scene(level: Node, file: String) -> PlatformerGame:
	if game_scene == null:
		game_scene = load("res://scenes/platformer/platformer.tscn")
	self.change_scene_to_file(self.save(level, file))
	await self.frames()
	while not current_scene is PlatformerGame:
		await self.frames()
	return current_scene
