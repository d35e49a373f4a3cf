# Generated from ts-src/modes/platformer/menu.ts. Edit that file, not this one. [70e5ee37]

## The menu behind the Platformer's cabinet.
extends GameMenu
class_name PlatformerMenu

@onready
var continue_button: Button = self.get_node("%Continue")
@onready
var difficulty: ChoiceButton = self.get_node("%Difficulty")
@onready
var note: Label = self.get_node("%DifficultyNote")

func _ready() -> void:
	var value: Progress = ProgressStore.current_progress()
	var level: int = value.next_stage(manifest)
	continue_button.visible = level > 1
	continue_button.text = self.tr("Continue: Level {0}").format([level])
	continue_button.pressed.connect(func() -> void: Navigator.play_from(route, level))
	var index: int = self.difficulty_index()
	difficulty.show_choice(index)
	self.choose_difficulty(index)
	(self.get_node("%Play") as Button).grab_focus()

func choose_difficulty(index: int) -> void:
	super.choose_difficulty(index)
	var stakes: Dictionary = PlatformerContentTuning.DIFFICULTIES[self.setup().difficulty]
	note.text = self.tr("{0} hearts and {1} lives.").format([stakes.hearts, stakes.lives])
