# Generated from ts-src/shell/audio/music_player.ts. Edit that file, not this one. [5c3199a9]

## Loops one track at a time on the Music bus. Give it a `stream` in the editor, and it plays that with its scene.
extends AudioStreamPlayer
class_name MusicPlayer

## The name of the file that is playing, without folder or extension.
var track: String = ""
## From 0 to 1. The player's own volume setting belongs on the bus.
var level: float = 1.0

var loops: Dictionary = {}

func _ready() -> void:
	bus = "Music"
	if stream != null:
		self.start(self.add_track(stream.resource_path))

func _exit_tree() -> void:
	self.stop()

## Loads a track ahead of its use, and returns its name.
func add_track(path: String) -> String:
	var track_name: String = path.get_file().get_basename()
	if loops.has(track_name):
		return track_name
	var shared: AudioStream = load(path)
	if shared == null:
		return track_name
	# Everyone who loads the file gets the same resource, so only a copy may be set to loop.
	var copy: AudioStream = shared.duplicate()
	# The transpiler's typings have no AudioStreamOggVorbis, hence its properties by name.
	copy.set("loop", true)
	loops[track_name] = copy
	return track_name

## A track whose file is missing plays as silence.
func start(track_name: String, skips_intro: bool = false) -> void:
	track = track_name
	self.stop()
	if not loops.has(track_name):
		return
	var looping: AudioStream = loops[track_name]
	stream = looping
	self.play(looping.get("loop_offset") if skips_intro else 0.0)

func set_level(level: float) -> void:
	if level == self.level:
		return
	self.level = level
	volume_linear = level
