# Generated from ts-src/modes/beatem_up/view/training/practice_bar.ts. Edit that file, not this one. [eb600e74]

## Training's tools: freezing the fight, stepping it a tick at a time, and the frame data of Hoppy's move.
extends CanvasLayer
class_name BrawlPracticeBar

signal change_foe_pressed
var is_frozen: bool = false
@onready
var readout: Label = self.get_node("%Readout")
@onready
var freeze_button: Button = self.get_node("%Freeze")
var steps_due: int = 0

func _unhandled_input(event: InputEvent) -> void:
	if not visible:
		return
	if event.is_action_pressed("frame_freeze"):
		self.toggle_freeze()
	elif event.is_action_pressed("frame_step", true):
		self.step_frame()

## Whether the game is to be stepped on this tick of the engine.
func takes_tick() -> bool:
	if steps_due == 0:
		return not is_frozen
	steps_due -= 1
	return true

func toggle_freeze() -> void:
	self.set_frozen(not is_frozen)

func step_frame() -> void:
	self.set_frozen(true)
	steps_due += 1

func change_foe() -> void:
	self.set_frozen(false)
	change_foe_pressed.emit()

func show_phase(world: BrawlWorld) -> void:
	visible = world.variant.is_practice() and world.flow.is_fighting()
	if not visible and is_frozen:
		self.set_frozen(false)

func show_state(world: BrawlWorld) -> void:
	readout.text = self.frame_data(world.leader())

func set_frozen(is_frozen: bool) -> void:
	self.is_frozen = is_frozen
	freeze_button.text = "Play" if is_frozen else "Freeze"

func frame_data(hero: BrawlPlayer) -> String:
	if hero.state != BrawlPlayer.State.ATTACK:
		return ""
	var move: Dictionary = hero.attack.move
	var numbers: Array[int] = [hero.state_ticks, move.ticks, BrawlMoves.contact_tick(move)]
	return self.tr("Frame {0} of {1} · lands on {2}").format(numbers)
