# Generated from ts-src/modes/candy_survival/view/sound.ts. Edit that file, not this one. [a09f2f7a]

## An event plays the sound of its own name, and the music speeds up in a Sugar Rush.
extends Node2D
class_name CandySound

const FOLDER: String = "res://Assets/Audio/candy"
## Heard only for a local player, since four players' would be too noisy.
const PERSONAL: Array[String] = [
	"pickup",
	"blueprint",
	"mixed_blueprint",
	"jam",
	"spill",
	"miss",
	"no_charge",
	"ghost_end",
]
const PHASE_SOUNDS: Dictionary = {
	"countdown": "",
	"match": "go",
	"finish": "time",
	"results": "winner",
}
## A fourth up, which stays in tune with the effects.
const RUSH_PITCH: float = 1.335
const RESULTS_LEVEL: float = 0.35

var effects: VoicePool = VoicePool.new(CandySound.FOLDER)
@onready
var music: MusicPlayer = self.get_node("Music")

func _init() -> void:
	self.add_child(effects)

func show_event(world: CandyWorld, roster: CandyRoster, event: Dictionary) -> void:
	var sound: String = CandySound.PHASE_SOUNDS[event.name] if event.type == "phase" else event.type
	var is_personal: bool = CandySound.PERSONAL.has(sound)
	if sound == "" or (is_personal and not roster.is_local(event.player - 1)):
		return
	var offset: float = 0.0
	if event.player > 0:
		offset = CandyProjection.of_walker(world.players[event.player - 1].walker).x - CandyProjection.MIDDLE_X
	effects.play(sound, offset, 0 if is_personal else 1, 0.07 if sound == "pickup" else 0.0)

func show_state(world: CandyWorld) -> void:
	var pitch: float = move_toward(music.pitch_scale, CandySound.RUSH_PITCH if world.is_rushing() else 1.0, 0.04)
	if not is_equal_approx(pitch, music.pitch_scale):
		music.pitch_scale = pitch
	music.set_level(move_toward(music.level, CandySound.RESULTS_LEVEL if world.beats_left == 0 else 1.0, 0.03))
