# Generated from ts-src/modes/runner/menu.ts. Edit that file, not this one. [f06b672e]

## The menu behind the Runner's cabinet, with what the player has kept at the chosen difficulty.
extends GameMenu
class_name RunnerMenu

## In the order of `Routes.DIFFICULTIES`.
@export
var difficulty_notes: Array[String] = []

@onready
var bests: Label = self.get_node("%Bests")
@onready
var note: Label = self.get_node("%Note")

func _ready() -> void:
	var index: int = self.difficulty_index()
	(self.get_node("%Difficulty") as ChoiceButton).show_choice(index)
	self.choose_difficulty(index)
	(self.get_node("%Buttons") as MenuList).focus_first()

func choose_difficulty(index: int) -> void:
	super.choose_difficulty(index)
	var setup: RunSetup = self.setup()
	var kind: RunKind = RunKinds.next(route, setup)
	var value: Progress = ProgressStore.current_progress()
	var figures: Figures = value.record_of(
		route,
		setup.difficulty,
		setup.variant,
		kind,
	).figures
	note.text = difficulty_notes[index]
	var coins: int = ProgressStore.current_progress().total(setup, "coins")
	self.bests.visible = coins > 0 or not figures.is_empty()
	var bests: String = self.tr("Best {0} m · {1} coins").format([figures.amount("best_metres"), coins])
	self.bests.text = (bests + "\n" + RunKinds.caption_if_special(kind)).strip_edges()
