# Generated from ts-src/editor/dock/commands/build_page.ts. Edit that file, not this one. [12d2703e]

## Runs the build, and lists the last build's problems beside their TypeScript.
@tool
extends DockCommandPage
class_name DockBuildPage

const MARK_ALPHA: float = 0.25

@onready
var list: ItemList = self.get_node("%Problems")
@onready
var code: CodeEdit = self.get_node("%Code")
@onready
var build_button: Button = self.get_node("%Run")
@onready
var open_button: Button = self.get_node("%Open")
@onready
var detail: Control = self.get_node("%Detail")
@onready
var explanation: RichTextLabel = self.get_node("%Explanation")
@onready
var timer: Timer = self.get_node("%Timer")
var problems: Array[Dictionary] = []
var report_digest: String = ""
var last_line: String = ""

func set_up() -> void:
	super.set_up()
	code.add_theme_font_override("font", DockStyle.code_font())
	build_button.pressed.connect(func() -> void: self.run(["build"], "Building..."))
	command.printed.connect(show_progress)
	command.ended.connect(show_end)
	list.item_selected.connect(show_problem)
	list.item_activated.connect(func(_index: int) -> void: self.open_problem())
	open_button.pressed.connect(open_problem)
	timer.timeout.connect(follow_report)
	timer.start()
	self.show_report()

func show_buttons() -> void:
	super.show_buttons()
	build_button.disabled = command.is_running()

static func read_digest() -> String:
	return FileAccess.get_md5(DockBuildReport.path())

## A watcher builds after each save.
func follow_report() -> void:
	if not command.is_running() and DockBuildPage.read_digest() != report_digest:
		self.show_report()

func show_progress(line: String, _is_stderr: bool) -> void:
	if line.strip_edges() == "":
		return
	last_line = line
	DockStyle.say(status, line)

func show_end(exit_code: int) -> void:
	self.show_report()
	if exit_code == DockProcess.STOPPED:
		DockStyle.say(status, "Stopped.", "warning")
	elif exit_code != 0 and problems.is_empty():
		DockStyle.say(status, last_line, "error")

func show_report() -> void:
	report_digest = DockBuildPage.read_digest()
	var report: DockBuildReport = DockBuildReport.new(DockBuildReport.path())
	var count: int = report.problems.size()
	problems = report.problems
	list.clear()
	for item: Dictionary in report.problems:
		var file: String = item.file
		var line: int = item.line
		var cause: String = item.cause
		var summary: String = cause.get_slice("\n", 0)
		var text: String = summary if file == "" else file.get_file() + ":" + str(line) + "  " + summary
		list.set_item_tooltip(list.add_item(text, DockStyle.icon("StatusError")), cause if file == "" else file)
	var found: String = "The build at " + report.time + " found " + ("no" if count == 0 else str(count)) + " problem" + ("" if count == 1 else "s") + "."
	if report.time == "":
		DockStyle.say(status, "Nothing has been built yet.")
	else:
		DockStyle.say(status, found, "success" if count == 0 else "error")
	var tabs: TabContainer = self.get_parent()
	tabs.set_tab_icon(tabs.get_tab_idx_from_control(self), null if count == 0 else DockStyle.icon("StatusError"))
	detail.visible = count > 0
	if count == 0:
		return
	list.select(0)
	self.show_problem(0)

func show_problem(index: int) -> void:
	var parts: Dictionary = problems[index]
	var file: String = parts.file
	var line: int = parts.line
	var cause: String = parts.cause
	var remedy: String = parts.remedy
	var path: String = DockNpmScript.in_repository(file)
	explanation.text = (cause + "\n" + remedy).strip_edges()
	code.visible = file != "" and FileAccess.file_exists(path)
	open_button.visible = code.visible
	if not code.visible:
		return
	open_button.text = file + ":" + str(line)
	code.text = FileAccess.get_file_as_string(path)
	var row: int = clampi(line - 1, 0, code.get_line_count() - 1)
	code.set_line_background_color(row, Color(DockStyle.colour("error"), DockBuildPage.MARK_ALPHA))
	code.set_caret_line(row)
	self.centre_code()

## After the layout, which gives the code its height.
func centre_code() -> void:
	await self.get_tree().process_frame
	code.center_viewport_to_caret()

func open_problem() -> void:
	if not code.visible:
		return
	var problem: Dictionary = problems[list.get_selected_items().get(0)]
	if DockCodeEditor.program() != "":
		DockCodeEditor.open(problem.file, problem.line)
	else:
		DockStyle.say(status, "To open it, set Editor Settings > Text Editor > External > Exec Path.", "warning")
