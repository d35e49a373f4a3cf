# Generated from ts-src/shell/credits/credits_screen.ts. Edit that file, not this one. [508bb941]

## The notices of Godot and the fonts. Back keeps the focus, so that the directions turn and scroll the pages.
extends Overlay
class_name CreditsScreen

## A press moves the page this far at once, and holding it then glides.
const STEP_PX: float = 56.0
const GLIDE_PX_PER_SECOND: float = 900.0

@onready
var tabs: TabContainer = self.get_node("%Tabs")
@onready
var back_button: Button = self.get_node("%Back")
## Set by an event and not by polling, which would also hear a pad while the window has no focus.
var is_gliding: bool = false

func _ready() -> void:
	var title: String = self.tr(ProjectSettings.get_setting("application/config/name"))
	(self.get_node("%Version") as Label).text = title + " " + str(ProjectSettings.get_setting("application/config/version"))
	(self.get_node("%Hints") as Control).visible = InputGlyphs.device != InputGlyphs.TOUCH
	(self.get_node("%Godot") as CreditsPage).list(Credits.of_engine())
	(self.get_node("%Fonts") as CreditsPage).list(Credits.of_fonts())
	(self.get_node("%Components") as CreditsPage).list(Credits.of_components())
	(self.get_node("%Licences") as CreditsPage).list(Credits.of_licences())
	tabs.tab_changed.connect(func(_tab: int) -> void: MenuSounds.ask_for("change"))
	back_button.grab_focus()

func _process(delta: float) -> void:
	var tilt: float = Input.get_axis("ui_up", "ui_down")
	if tilt == 0.0:
		is_gliding = false
	if is_gliding:
		self.page().scroll_by(tilt * CreditsScreen.GLIDE_PX_PER_SECOND * delta)

func page() -> CreditsPage:
	return tabs.get_current_tab_control()

## Takes the events of the focused Back button.
func steer(event: InputEvent) -> void:
	var turn: int = CreditsScreen.way_of(event, "ui_left", "ui_right") + CreditsScreen.way_of(event, "previous_tab", "next_tab")
	var step: int = CreditsScreen.way_of(event, "ui_up", "ui_down")
	var leap: int = CreditsScreen.way_of(event, "ui_page_up", "ui_page_down")
	if turn != 0:
		tabs.current_tab = posmod(tabs.current_tab + turn, tabs.get_tab_count())
	if step != 0:
		is_gliding = true
	self.page().scroll_by(step * CreditsScreen.STEP_PX + leap * (self.page().size.y - CreditsScreen.STEP_PX))
	# The settings under this screen would turn their own pages.
	if event.is_action("previous_tab") or event.is_action("next_tab"):
		back_button.accept_event()

## A stick sends many events while it is held, and only the first counts.
static func way_of(event: InputEvent, back: String, forward: String) -> int:
	return int(Input.is_action_just_pressed_by_event(forward, event)) - int(Input.is_action_just_pressed_by_event(back, event))
