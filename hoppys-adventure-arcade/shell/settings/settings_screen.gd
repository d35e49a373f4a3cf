# Generated from ts-src/shell/settings/settings_screen.ts. Edit that file, not this one. [505195aa]

## The pages of settings, over the hub or the pause menu. A change takes effect, and is saved, as it is made.
extends Overlay
class_name SettingsScreen

const SCENE_PATH: String = "res://scenes/shell/settings/settings_screen.tscn"
const CREDITS_PATH: String = "res://scenes/shell/credits/credits_screen.tscn"

@onready
var tabs: TabContainer = self.get_node("%Tabs")
@onready
var help: Label = self.get_node("%Help")
@onready
var back_button: Button = self.get_node("%Back")
@onready
var footer_buttons: Array[Button] = [self.get_node("%Credits"), back_button]

static func open(menu: Node) -> SettingsScreen:
	var screen: SettingsScreen = (load(SettingsScreen.SCENE_PATH) as PackedScene).instantiate()
	screen.open_over(menu)
	return screen

func _ready() -> void:
	var platform: Platform = Platform.current
	(self.get_node("%Fullscreen") as Control).visible = platform.can_choose_fullscreen()
	(self.get_node("%Vsync") as Control).visible = not platform.is_phone() and not platform.is_browser()
	(self.find_child("Rumble") as Control).visible = platform.can_rumble()
	(self.get_node("%TabKeys") as Control).visible = InputGlyphs.device != InputGlyphs.TOUCH
	for button: Button in SettingsScreen.buttons_in(self):
		self.watch(button)
	var bar: TabBar = tabs.get_tab_bar()
	bar.focus_entered.connect(func() -> void: self.say(tabs.accessibility_description))
	bar.focus_neighbor_left = NodePath(".")
	bar.focus_neighbor_right = NodePath(".")
	bar.focus_neighbor_top = back_button.get_path()
	for button: Button in footer_buttons:
		button.focus_neighbor_bottom = bar.get_path()
	self.show_page()
	tabs.tab_changed.connect(func(_tab: int) -> void: self.turn_page())

func _unhandled_input(event: InputEvent) -> void:
	var way: int = int(event.is_action_pressed("next_tab")) - int(event.is_action_pressed("previous_tab"))
	if way == 0:
		super._unhandled_input(event)
	else:
		tabs.current_tab = posmod(tabs.current_tab + way, tabs.get_tab_count())

func open_credits() -> void:
	((load(SettingsScreen.CREDITS_PATH) as PackedScene).instantiate() as Overlay).open_over(self)

func say(message: String) -> void:
	help.text = message

static func buttons_in(parent: Node) -> Array[Button]:
	var buttons: Array[Button] = []
	for node: Node in parent.find_children("*", "Button", true, false):
		if (node as Button).visible:
			buttons.append(node)
	return buttons

func watch(button: Button) -> void:
	button.gui_input.connect(func(event: InputEvent) -> void: MenuList.focus_on_hover(button, event))
	button.focus_entered.connect(func() -> void: self.say(button.accessibility_description))

func turn_page() -> void:
	MenuSounds.ask_for("change")
	self.show_page()

## Up and down run from the tabs through the page to Back, and round again.
func show_page() -> void:
	var bar: TabBar = tabs.get_tab_bar()
	var buttons: Array[Button] = SettingsScreen.buttons_in(tabs.get_current_tab_control())
	var last: Button = buttons[buttons.size() - 1]
	bar.focus_neighbor_bottom = buttons[0].get_path()
	last.focus_neighbor_bottom = back_button.get_path()
	for button: Button in footer_buttons:
		button.focus_neighbor_top = last.get_path()
	bar.grab_focus()
