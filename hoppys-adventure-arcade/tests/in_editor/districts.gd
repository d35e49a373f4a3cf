# Generated from ts-src/tests/in_editor/districts.ts. Edit that file, not this one. [fdd1193a]

## A district in the real editor. `tests/editor/districts.slow.test.ts` then plays what the last case saves.
@tool
extends EditorSuite

const DISTRICT: String = "res://scenes/beatem_up/districts/cli_ide.tscn"
func test_every_district_opens_with_its_art_and_no_warning() -> void:
	for file: String in ResourceLoader.list_directory(DISTRICT.get_base_dir()):
		var district: Node = await self.edit_scene(DISTRICT.get_base_dir().path_join(file))
		await self.frames(2)
		for node: Node in [district] + district.find_children("*", "BrawlPartNode"):
			var name: String = file + " " + str(district.get_path_to(node))
			self.equal((node as BrawlPartNode).warnings, [], "the warnings of " + name)
			if node == district or node is BrawlSpawnNode or (node as BrawlPartNode).has_place():
				self.check(self.picture_of(node) != null, name + " is drawn")

func test_the_inspector_lists_the_rows_of_the_open_campaign() -> void:
	var district: Node = await self.open_district()
	self.check(self.choices_of(district, "music").has("code_city_git_hq"), "the tracks")
	self.check(self.choices_of(district.get_node("Room1/Kiosk"), "drop").has("debug_stick"), "the drops")
	self.check(
		self.choices_of(district.get_node("Room1/Wave1/CliGremlin"), "enemy").has("cve_crawler"),
		"the foes",
	)
	var other: Node = await self.edit_scene(DISTRICT.replace("cli_ide", "sunnyside"))
	await self.frames(2)
	var bosses: Array[String] = self.choices_of(other, "boss")
	self.check(bosses.has("boiler_belle") and not bosses.has("zero_day"), "the other campaign's bosses")

func test_a_mistake_is_a_warning_on_its_node_until_it_is_undone() -> void:
	var district: Node = await self.open_district()
	var kiosk: BrawlPartNode = district.get_node("Room1/Kiosk")
	await self.change(kiosk, "position", Vector2(100.0, 300.0))
	self.equal(
		kiosk._get_configuration_warnings().get(0),
		"It is off the street: y must be from 490 to 700.",
		"the warning",
	)
	await self.undo()
	self.equal(kiosk.warnings, [], "the warnings, once it is back")

func test_dragging_a_spawn_onto_the_street_places_it() -> void:
	var district: Node = await self.open_district()
	var spawn: BrawlSpawnNode = district.get_node("Room1/Wave1/CliGremlin")
	var slot: Vector2 = spawn.position
	await self.change(spawn, "position", Vector2(900.0, 600.0))
	self.equal([spawn.is_placed, spawn.position], [true, Vector2(900.0, 600.0)], "after the drag")
	await self.undo()
	self.equal([spawn.is_placed, spawn.position], [false, slot], "after undoing the drag")
	await self.change(spawn, "is_placed", true)
	self.equal([spawn.is_placed, spawn.position.y, spawn.warnings], [true, 595.0, []], "after ticking the box")
	await self.undo()
	self.equal([spawn.is_placed, spawn.position], [false, slot], "after undoing the tick")

func test_a_wider_room_moves_the_next_along() -> void:
	var district: Node = await self.open_district()
	await self.change(district.get_node("Room1"), "width", 2500)
	self.equal((district.get_node("Room2") as Node2D).position, Vector2(2500.0, 0.0), "the second room's place")
	await self.undo()

func test_a_scene_that_is_run_is_told_the_selected_node() -> void:
	var district: Node = await self.open_district()
	self.select(district.get_node("Room2/Wave1"))
	var plugins: Array[Node] = root.find_children("*", "EditorPlugin", true, false)
	var found_2: Node = null
	for each: Node in plugins:
		if each.has_method("open_district"):
			found_2 = each
			break
	var plugin: Node = found_2
	var args: Variant = plugin.call("_run_scene", DISTRICT, PackedStringArray())
	self.equal(args, PackedStringArray(["--selected=Room2%2FWave1"]), "the arguments")

func test_the_toolbar_adds_a_room_that_can_be_undone_and_saved() -> void:
	var district: Node = await self.open_district()
	self.select(district.get_node("Room3"))
	for button: String in ["Room", "Wave", "Enemy", "Wave", "Prop", "Pickup", "Hazard"]:
		await self.click_toolbar(button)
	await self.undo()
	await self.undo()
	var added: Array[Node] = (district.get_node("Room4") as Node).find_children("*", "BrawlPartNode")
	var names: Array[String] = Array(added.map(func(node: Node) -> String: return str(node.name)), TYPE_STRING, &"", null)
	self.equal(names, ["Wave1", "Spawn", "Spawn2", "Wave2", "Spawn", "Prop"], "what was added")
	await self.press_shortcut(Key.KEY_S)
	var text: String = FileAccess.get_file_as_string(DISTRICT)
	self.check(text.contains("parent=\"Room4/Wave2\"") and text.contains("instance_placeholder="), "it is saved")
	self.check(not text.contains("Sprite2D") and not text.contains("res://Assets/"), "no preview is saved")

func open_district() -> Node:
	var district: Node = await self.edit_scene(DISTRICT)
	await self.frames(2)
	return district

func picture_of(part: Node) -> Texture2D:
	for child: Node in part.get_children(true):
		if child is Sprite2D:
			return (child as Sprite2D).texture
	return null

func choices_of(node: Node, property: String) -> Array[String]:
	var found_2: Variant = null
	for each: Dictionary in node.get_property_list():
		if each.get("name") == property:
			found_2 = each
			break
	var found: Dictionary = found_2
	return JsText.split(str(Js.or_null(found.get("hint_string"))), ",")

func select(node: Node) -> void:
	EditorInterface.get_selection().clear()
	EditorInterface.get_selection().add_node(node)

## As the Inspector or a drag does.
func change(node: Node, property: String, value: Variant) -> void:
	var history: EditorUndoRedoManager = EditorInterface.get_editor_undo_redo()
	history.create_action("Change", UndoRedo.MERGE_DISABLE)
	history.add_do_property(node, property, value)
	history.add_undo_property(node, property, node.get(property))
	history.commit_action()
	await self.frames(2)

func undo() -> void:
	await self.press_shortcut(Key.KEY_Z)
	await self.frames(2)

func click_toolbar(button: String) -> void:
	var toolbar: DistrictToolbar = JsArray.find(root.find_children("*", "HBoxContainer", true, false), func(bar: Node) -> bool: return bar is DistrictToolbar)
	await self.click_on(toolbar, button)
	await self.frames(2)
