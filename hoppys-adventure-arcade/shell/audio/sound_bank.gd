# Generated from ts-src/shell/audio/sound_bank.ts. Edit that file, not this one. [05915632]

## Every sound in a folder, loaded at once so that playing one never waits for the disk.
extends RefCounted
class_name SoundBank

static var opened: Dictionary = {}

var streams: Dictionary = {}

func _init(folder: String) -> void:
	for file: String in ResourceLoader.list_directory(folder):
		streams[file.get_basename()] = load(folder.path_join(file))

## Read once and kept, since effects are small and every run of a game needs them all.
static func of(folder: String) -> SoundBank:
	if not SoundBank.opened.has(folder):
		SoundBank.opened[folder] = SoundBank.new(folder)
	return SoundBank.opened[folder]

## Null for a sound whose file is missing.
func named(sound: String) -> AudioStream:
	return streams[sound] if streams.has(sound) else null
