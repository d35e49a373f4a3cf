# Generated from ts-src/tests/shell/support/observer.ts. Edit that file, not this one. [7f2b4382]

## Finds the controls that are on the screen, and puts the state of the whole arcade into words.
@tool
extends RefCounted
class_name UiObserver

## Whatever can take the focus on the layer that has it, by name.
static func controls(tree: SceneTree) -> Dictionary:
	var found: Dictionary = {}
	var layer: CanvasLayer = tree.root.gui_get_focus_owner().get_canvas_layer_node()
	for node: Node in tree.current_scene.find_children("*", "Control", true, false):
		var control: Control = node
		if not control.is_visible_in_tree() or control.get_canvas_layer_node() != layer:
			continue
		if control is TabBar:
			found.set("Tabs", control)
		elif control is BaseButton or control.focus_mode == Control.FOCUS_ALL:
			found.set(String(control.name), control)
	return found

## Where the player is.
static func place(tree: SceneTree) -> String:
	var scene: Node = tree.current_scene
	if scene == null:
		return "quit"
	var overlay: Overlay = Overlay.current
	if overlay is SettingsScreen:
		return "settings " + (overlay as SettingsScreen).tabs.get_current_tab_control().name
	if overlay is CreditsScreen:
		return "credits"
	if UiQuestions.asked() != "":
		return UiQuestions.asked()
	if overlay != null:
		return UiObserver.place_in_records(overlay)
	if scene is BrawlGame:
		return UiObserver.place_in_run(scene)
	if not scene is Hub:
		return UiObserver.place_in_menu(scene)
	for cabinet: Cabinet in (scene as Hub).cabinets:
		var motion: AnimationPlayer = cabinet.get_node("%Motion")
		if motion.assigned_animation == "refuse":
			return cabinet.name + " refuses"
	return "hub"

## Every setting and binding, one entry each.
static func choices() -> Array[String]:
	var entries: Array[String] = []
	for spec: Dictionary in Settings.SPECS:
		entries.append(str(spec.name) + " " + str(Saves.settings.value(spec.name)))
	for is_pad: bool in [false, true]:
		var bindings: Bindings = InputBindings.in_force(Saves.settings, is_pad)
		for slot: int in range(bindings.codes.size()):
			var column: int = (slot % bindings.slots_per_action()) + 1
			var label: String = BindingButton.name_of(bindings.codes[slot], is_pad)
			entries.append(bindings.action_of(slot) + " " + ("button" if is_pad else "key " + str(column)) + " " + label)
	return entries

static func changes_since(before: Array[String]) -> String:
	return ", ".join(UiObserver.choices().filter(func(entry: String) -> bool: return not before.has(entry)))

static func place_in_records(screen: Overlay) -> String:
	var kind: ChoiceButton = screen.get_node("%Kind")
	return "records" if kind.index == 0 else "records, " + kind.text + ", " + (screen.get_node("%Score") as Label).text

## The difficulty, and whichever other choices are not the first.
static func place_in_menu(menu: Node) -> String:
	var place: String = "menu " + Navigator.next_options.setup.difficulty
	for row: String in ["Game", "Mode", "Players"]:
		var choice: Node = menu.get_node_or_null("%" + row)
		if choice is ChoiceButton and (choice as ChoiceButton).index > 0:
			place += ", " + (choice as ChoiceButton).text
	return place

static func place_in_run(game: BrawlGame) -> String:
	var replay: Replay = game.session.options.replay
	var flow: BrawlStageFlow = game.world.flow
	if replay != null:
		return "replay of seed " + str(replay.setup.run_seed)
	if game.get_tree().paused:
		return "paused"
	var number: int = flow.page if game.story.visible else game.world.encounter.district_index
	return BrawlStageFlow.PHASE_NAMES[flow.phase] + " " + str(number + 1)
