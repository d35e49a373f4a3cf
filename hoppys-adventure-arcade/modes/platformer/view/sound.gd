# Generated from ts-src/modes/platformer/view/sound.ts. Edit that file, not this one. [b91430b9]

## Each event that has a sound plays the file of its own name. The music is lowered for a fall and for the flag.
extends Node
class_name PlatformerSound

const FOLDER: String = "res://Assets/Audio/castle"
## By event: which sounds keep their voice when all are busy.
const PRIORITIES: Dictionary = {
	"land": 0,
	"bump": 0,
	"jump": 1,
	"air_jump": 1,
	"coin": 1,
	"crack": 2,
	"spring": 2,
	"stomp": 2,
	"carrot": 2,
	"respawn": 2,
	"gem": 3,
	"checkpoint": 3,
	"extra_life": 3,
	"hurt": 3,
	"pit": 3,
	"knockout": 3,
	"goal": 4,
	"game_over": 4,
}
## From this priority up a sound is a tune, and keeps its pitch.
const TUNE_PRIORITY: int = 3
const PITCH_SPREAD: float = 0.04
const MUSIC_LEVELS: Dictionary = {
	PlatformerWorld.Phase.PLAY: 1.0,
	PlatformerWorld.Phase.FALL: 0.35,
	PlatformerWorld.Phase.CLEAR: 0.12,
	PlatformerWorld.Phase.GAME_OVER: 0.25,
	PlatformerWorld.Phase.VICTORY: 0.8,
}
const FADE_PER_TICK: float = 0.05

var music: MusicPlayer = MusicPlayer.new()
var effects: VoicePool = VoicePool.new(PlatformerSound.FOLDER)
## By level; empty for one that has none.
var tracks: Array[String] = []

func _init() -> void:
	self.add_child(music)
	self.add_child(effects)

func add_level(stream: AudioStream) -> void:
	tracks.append("" if stream == null else music.add_track(stream.resource_path))

func show_event(world: PlatformerWorld, event: Dictionary) -> void:
	var is_game_over: bool = event.type == "phase" and world.phase == PlatformerWorld.Phase.GAME_OVER
	var sound: String = "game_over" if is_game_over else event.type
	# The last heart has the sound of the knockout or the pit.
	if not (sound in PlatformerSound.PRIORITIES) or (sound == "hurt" and world.course.hearts == 0):
		return
	var priority: int = PlatformerSound.PRIORITIES[sound]
	effects.play(
		sound,
		0.0,
		priority,
		PlatformerSound.PITCH_SPREAD if priority < PlatformerSound.TUNE_PRIORITY else 0.0,
	)

func show_state(world: PlatformerWorld) -> void:
	if music.track != tracks[world.level_index]:
		music.start(tracks[world.level_index])
	var wanted: float = PlatformerSound.MUSIC_LEVELS[world.phase]
	music.set_level(move_toward(music.level, wanted, PlatformerSound.FADE_PER_TICK))
