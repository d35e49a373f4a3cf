# Generated from ts-src/modes/candy_survival/menu.ts. Edit that file, not this one. [00094fd2]

## The menu behind Candy Survival's cabinet.
extends GameMenu
class_name CandyMenu

@export
var how_to_play: PackedScene = null

@onready
var buttons: MenuList = self.get_node("%Buttons")
@onready
var players_button: ChoiceButton = self.get_node("%Players")
@onready
var bots_button: ChoiceButton = self.get_node("%Bots")

func _ready() -> void:
	players_button.show_choice(self.setup().players - 1)
	bots_button.show_choice(self.difficulty_index())
	if Platform.current.is_browser():
		buttons.drop(self.get_node("%Lan"))
	buttons.focus_first()

func open_lobby() -> void:
	Navigator.open_lobby(route)

func choose_players(index: int) -> void:
	self.setup().players = index + 1

func explain() -> void:
	var page: Overlay = how_to_play.instantiate()
	page.open_over(self)
	(page.get_node("%Close") as Button).grab_focus()
