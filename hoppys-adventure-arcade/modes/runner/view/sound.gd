# Generated from ts-src/modes/runner/view/sound.ts. Edit that file, not this one. [a060d382]

## Plays a sound for each event. The music plays on through a restart, and only ducks for the results.
extends Node
class_name RunnerSound

const FOLDER: String = "res://Assets/Audio/runner/effects"
const COIN_NOTES: int = 5
## Coins that come closer together than this climb the scale.
const STREAK_GAP_TICKS: int = 24
const RESULTS_LEVEL: float = 0.3
const LEVEL_STEP: float = 0.04
const MOVES: Array[String] = ["jump", "land", "slide", "dive"]
const MOVE_SPREAD: float = 0.06

var effects: VoicePool = VoicePool.new(RunnerSound.FOLDER)
@onready
var music: MusicPlayer = self.get_node("%Music")
var streak: int = 0
var last_coin_tick: int = 0

func _init() -> void:
	self.add_child(effects)

func show_event(event: Dictionary) -> void:
	if event.type == "coin":
		self.play_coin(event.tick)
	elif RunnerSound.MOVES.has(event.type):
		effects.play(event.type, 0.0, 1, RunnerSound.MOVE_SPREAD)
	elif event.type == "power":
		self.play(event.by)
	elif event.type == "hurt" and event.hp == 0:
		self.play("wipeout")
	else:
		self.play(event.type)

func show_state(world: RunnerWorld) -> void:
	var level: float = 1.0 if world.hearts > 0 else RunnerSound.RESULTS_LEVEL
	music.set_level(move_toward(music.level, level, RunnerSound.LEVEL_STEP))

func play(sound: String) -> void:
	effects.play(sound, 0.0, 2, 0.0)

func play_coin(tick: int) -> void:
	var is_in_row: bool = absi(tick - last_coin_tick) <= RunnerSound.STREAK_GAP_TICKS
	streak = mini(streak + 1, RunnerSound.COIN_NOTES) if is_in_row else 1
	last_coin_tick = tick
	effects.play("coin_" + str(streak), 0.0, 0, 0.0)
