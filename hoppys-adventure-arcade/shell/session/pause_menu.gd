# Generated from ts-src/shell/session/pause_menu.ts. Edit that file, not this one. [94901672]

## Pauses the tree on the pause action, on Back and when its session is interrupted. Any mode's scene can hold one.
extends CanvasLayer
class_name PauseMenu

@export
var session: PlaySession = null
@export
var leave_text: String = "Return to menu"
## What it asks before it leaves a run that is under way, and what it says would be lost.
var question: String = "End this run?"
var loss: String = "It cannot be continued. Your records are kept."
## A scene turns this off while a menu of its own is up.
var can_open: bool = true

@onready
var card: ControlsCard = self.get_node("Centre/Page/Columns/Controls")
@onready
var seats_card: SeatsCard = self.get_node("%Seats")
@onready
var title: Label = self.get_node("Centre/Page/Title")
@onready
var page: Control = self.get_node("Centre")
@onready
var buttons: MenuList = self.get_node("%Buttons")
@onready
var leave_button: Button = self.get_node("%Leave")
@onready
var reason_label: Label = self.get_node("%Reason")
## What had the focus before the pause, such as a story page's Next.
var covered_focus: Control = null

func _ready() -> void:
	visible = false
	leave_button.text = leave_text
	if Platform.current.is_browser():
		buttons.drop(buttons.get_node("Quit"))
	if session == null:
		return
	session.interrupted.connect(open)
	session.seating.changed.connect(show_seats)

func _exit_tree() -> void:
	if visible:
		self.get_tree().paused = false

func _notification(what: int) -> void:
	if self.is_listening() and Navigator.is_back_press(what):
		self.toggle()

func _input(event: InputEvent) -> void:
	if not self.is_listening():
		return
	if not event.is_action_pressed("pause") and not (visible and event.is_action_pressed("ui_cancel")):
		return
	self.get_viewport().set_input_as_handled()
	self.toggle()

## `reason` tells the player why the game stopped by itself; it may be empty.
func open(reason: String) -> void:
	if reason == "" if visible else not can_open:
		return
	reason_label.text = reason
	reason_label.visible = reason != ""
	self.show_seats()
	if visible:
		return
	covered_focus = self.get_viewport().gui_get_focus_owner()
	visible = true
	self.set_paused(true)
	self.show_seats()
	buttons.focus_first()
	MenuSounds.ask_for("pause")

func resume() -> void:
	if not visible:
		return
	visible = false
	self.set_paused(false)
	var focus: Control = covered_focus
	if focus != null and is_instance_valid(focus) and focus.is_visible_in_tree():
		focus.grab_focus()
	MenuSounds.ask_for("back")

func open_settings() -> void:
	self.open_overlay(SettingsScreen.open(self))

func leave() -> void:
	if session == null:
		Navigator.open_hub()
	else:
		self.ask_first("Leave", session.leave_to_menu)

## One player drops out, and the others play on.
func drop_out(seat: int) -> void:
	if session != null:
		session.seating.leave(session.seating.seats[seat])
	self.resume()

func quit_game() -> void:
	self.ask_first("Quit game", quit_now)

## For a network game, whose results can come while the menu is up.
func dismiss() -> void:
	if not visible:
		return
	Overlay.close_all()
	self.resume()

func ask_first(verb: String, act: Callable) -> void:
	if session == null or not session.would_lose_run():
		act.call()
	else:
		self.open_overlay(ConfirmScreen.ask(self, question, loss, verb, act))

func quit_now() -> void:
	Navigator.quit(0)

func open_overlay(screen: Overlay) -> void:
	screen.closed.connect(page.show)
	screen.closed.connect(show_seats)
	page.hide()

## False while another menu is on top, which then gets the presses.
func is_listening() -> bool:
	return Overlay.current == null and (visible or can_open)

func set_paused(is_paused: bool) -> void:
	if session == null:
		self.get_tree().paused = is_paused
	else:
		session.set_paused(is_paused)

func show_seats() -> void:
	if session == null or not visible:
		return
	seats_card.visible = session.seating.count_people() > 1
	card.visible = not seats_card.visible
	# With several players, the page has no room for both the title and the reason.
	title.visible = not (seats_card.visible and reason_label.visible)
	if seats_card.visible:
		seats_card.show_seats(session.seating, card)
	for seat: Seat in session.seating.seats:
		var button: Button = buttons.get_node("DropOut" + str(seat.index + 1))
		button.visible = session.seating.can_leave(seat)
		button.text = self.tr("Player {0}: Leave").format([seat.index + 1])

func toggle() -> void:
	if visible:
		self.resume()
	else:
		self.open("")
