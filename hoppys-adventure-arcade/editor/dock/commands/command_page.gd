# Generated from ts-src/editor/dock/commands/command_page.ts. Edit that file, not this one. [5795d5dd]

## A page that runs npm scripts. Where it cannot, it shows only the reason.
@tool
@abstract
extends DockPage
class_name DockCommandPage

@onready
var command: DockNpmScript = self.get_node("%Command")
@onready
var status: Label = self.get_node("%Status")
@onready
var obstacle: Label = self.get_node("%Obstacle")
@onready
var content: Control = self.get_node("%Content")
@onready
var stop_button: Button = self.get_node("%Stop")

func set_up() -> void:
	stop_button.pressed.connect(func() -> void: command.stop())
	var callback: Callable = func(_exit_code: int) -> void:
		self.show_buttons()
		# The editor looks for changed files only when it gains the focus.
		EditorInterface.get_resource_filesystem().scan_sources()
	command.ended.connect(callback)

func refresh() -> void:
	obstacle.text = DockNpmScript.obstacle()
	content.visible = obstacle.text == ""
	obstacle.visible = not content.visible
	self.show_buttons()

func run(args: Array[String], activity: String) -> void:
	DockStyle.say(status, activity)
	command.run(args)
	self.show_buttons()

func show_buttons() -> void:
	stop_button.disabled = not command.is_running()
