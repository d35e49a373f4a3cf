# Generated from ts-src/editor/dock/commands/tasks_page.ts. Edit that file, not this one. [8829e1b4]

## Lists the asset groups and the suites, and runs the chosen one.
@tool
extends DockCommandPage
class_name DockTasksPage

const ASSETS: String = "assets"
const SUITES: String = "test_godot"

@onready
var tree: Tree = self.get_node("%Tasks")
@onready
var output: RichTextLabel = self.get_node("%Output")
@onready
var filter: LineEdit = self.get_node("%Filter")
@onready
var run_button: Button = self.get_node("%Run")
@onready
var check_button: Button = self.get_node("%Check")
@onready
var listers: Array[DockNpmScript] = [
	self.get_node("%AssetLister"),
	self.get_node("%SuiteLister"),
]
var running: TreeItem = null

func set_up() -> void:
	super.set_up()
	filter.right_icon = DockStyle.icon("Search")
	output.add_theme_font_override("normal_font", DockStyle.code_font())
	filter.text_changed.connect(func(_text: String) -> void: self.apply_filter())
	tree.item_selected.connect(show_buttons)
	tree.item_activated.connect(func() -> void: self.run_selected([]))
	run_button.pressed.connect(func() -> void: self.run_selected([]))
	check_button.pressed.connect(func() -> void: self.run_selected(["--check"]))
	command.printed.connect(func(line: String, _is_stderr: bool) -> void: self.show_line(line))
	command.ended.connect(show_end)
	tree.create_item()
	self.add_heading("Asset groups", DockTasksPage.ASSETS, "ImageTexture", listers[0])
	self.add_heading("Suites", DockTasksPage.SUITES, "Script", listers[1])

## The lists are read each time, since a maker may have added to them.
func refresh() -> void:
	super.refresh()
	if obstacle.visible:
		return
	for heading: TreeItem in tree.get_root().get_children():
		var lister: DockNpmScript = listers[heading.get_index()]
		if not lister.is_running():
			lister.run([heading.get_metadata(0), "--list"])

func show_buttons() -> void:
	super.show_buttons()
	var script: String = self.selected_script()
	run_button.disabled = script == "" or command.is_running()
	run_button.text = "Bake" if script == DockTasksPage.ASSETS else "Run"
	check_button.disabled = script != DockTasksPage.ASSETS or command.is_running()

func add_heading(title: String, script: String, icon: String, lister: DockNpmScript) -> void:
	var heading: TreeItem = tree.create_item()
	heading.set_text(0, title)
	heading.set_icon(0, DockStyle.icon(icon))
	heading.set_metadata(0, script)
	heading.set_selectable(0, false)
	var callback: Callable = func(line: String, is_stderr: bool) -> void:
		if is_stderr:
			self.show_line(line)
		else:
			self.add_task(heading, line)
	lister.printed.connect(callback)

func add_task(heading: TreeItem, name: String) -> void:
	if name == "" or heading.get_children().any(func(item: TreeItem) -> bool: return item.get_text(0) == name):
		return
	heading.create_child().set_text(0, name)
	self.apply_filter()

func apply_filter() -> void:
	var wanted: String = filter.text.strip_edges()
	for heading: TreeItem in tree.get_root().get_children():
		for item: TreeItem in heading.get_children():
			item.visible = wanted == "" or item.get_text(0).containsn(wanted)

func selected_script() -> String:
	var item: TreeItem = tree.get_selected()
	return "" if item == null else (item.get_parent() as TreeItem).get_metadata(0)

func run_selected(options: Array[String]) -> void:
	var script: String = self.selected_script()
	if script == "" or command.is_running():
		return
	running = tree.get_selected()
	var args: Array[String] = Array([running.get_text(0)] + ((["--verbose"] as Array[String]) if script == DockTasksPage.SUITES else options), TYPE_STRING, &"", null)
	running.set_icon(0, DockStyle.icon("Time"))
	output.clear()
	self.write("npm run " + script.replace("_", ":") + " -- " + " ".join(args), "font_placeholder")
	self.run(Array([script] + args, TYPE_STRING, &"", null), "Running " + args[0] + "...")

func show_line(line: String) -> void:
	var is_failure: bool = line.begins_with("FAIL") or line.contains("ERROR:")
	self.write(line, "error" if is_failure else "success" if line.begins_with("ok ") else "font")

func write(line: String, colour: String) -> void:
	output.push_color(DockStyle.colour(colour))
	output.add_text(line + "\n")
	output.pop()

func show_end(exit_code: int) -> void:
	var item: TreeItem = running
	if exit_code == DockProcess.STOPPED:
		item.set_icon(0, null)
		DockStyle.say(status, "Stopped.", "warning")
		return
	var has_passed: bool = exit_code == 0
	item.set_icon(0, DockStyle.icon("StatusSuccess" if has_passed else "StatusError"))
	var verdict: String = item.get_text(0) + " " + ("succeeded" if has_passed else "failed") + "."
	DockStyle.say(status, verdict, "success" if has_passed else "error")
