# Generated from ts-src/modes/candy_survival/menu.ts. Edit that file, not this one. [5f3fbf73]

## The menu behind Candy Survival's cabinet.
extends Control
class_name CandyMenu

const ROUTE: String = "candy_survival"
## Kept between matches, so that a party need not count itself again.
static var players: int = 1

@export
var how_to_play: PackedScene = null

@onready
var buttons: MenuList = self.get_node("%Buttons")
@onready
var players_button: ChoiceButton = self.get_node("%Players")
@onready
var bots_button: ChoiceButton = self.get_node("%Bots")

func _ready() -> void:
	self.players_button.show_choice(CandyMenu.players - 1)
	self.bots_button.show_choice(Routes.DIFFICULTIES.find(Navigator.next_options.setup.difficulty))
	self.buttons.focus_first()

func _notification(what: int) -> void:
	if Overlay.current == null and Navigator.is_back_press(what):
		self.go_back.call_deferred()

func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed("ui_cancel"):
		self.go_back()

func play() -> void:
	Navigator.next_options.setup.players = CandyMenu.players
	Navigator.play(CandyMenu.ROUTE)

func open_lobby() -> void:
	Navigator.open_lobby(CandyMenu.ROUTE)

func choose_players(index: int) -> void:
	CandyMenu.players = index + 1

func choose_bots(index: int) -> void:
	Navigator.next_options.setup.difficulty = Routes.DIFFICULTIES[index]

func explain() -> void:
	var page: Overlay = self.how_to_play.instantiate()
	page.open_over(self)
	(page.get_node("%Close") as Button).grab_focus()

func go_back() -> void:
	MenuSounds.ask_for("back")
	Navigator.open_hub()
