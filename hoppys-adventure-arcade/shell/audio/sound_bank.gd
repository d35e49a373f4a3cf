# Generated from ts-src/shell/audio/sound_bank.ts. Edit that file, not this one. [bd3d22f3]

## Every sound in a folder, loaded at once so that playing one never waits for the disk.
extends RefCounted
class_name SoundBank

var streams: Dictionary = {}

func _init(folder: String) -> void:
	for file: String in ResourceLoader.list_directory(folder):
		streams[file.get_basename()] = load(folder.path_join(file))

## Null for a sound whose file is missing.
func named(sound: String) -> AudioStream:
	return streams[sound] if streams.has(sound) else null
