# Generated from ts-src/shell/menus/refusal_screen.ts. Edit that file, not this one. [824bfb77]

## Takes a game's place when one of its stages cannot be played, and says which and why.
extends CanvasLayer
class_name RefusalScreen

const SCENE_PATH: String = "res://scenes/shell/refusal_screen.tscn"
## More would not fit. The console has them all.
const MOST_SHOWN: int = 4

@onready
var causes: Label = self.get_node("%Causes")
@onready
var leave_button: Button = self.get_node("%Leave")
var route: String = ""

static func open_over(scene: Node, route: String, problems: Array[String]) -> RefusalScreen:
	var screen: RefusalScreen = (load(RefusalScreen.SCENE_PATH) as PackedScene).instantiate()
	scene.add_child(screen)
	screen.open(route, problems)
	return screen

func _notification(what: int) -> void:
	if Navigator.is_back_press(what):
		self.leave()

func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed("ui_cancel"):
		self.leave()

func open(route: String, problems: Array[String]) -> void:
	for problem: String in problems:
		printerr(problem)
	self.route = route
	causes.text = "\n\n".join(problems.slice(0, RefusalScreen.MOST_SHOWN))
	leave_button.pressed.connect(leave)
	leave_button.grab_focus()
	if Navigator.take_options(route).quits_at_end:
		Navigator.quit(1)

func leave() -> void:
	Navigator.open_menu(route)
