# Generated from ts-src/tests/support/makers_audio.ts. Edit that file, not this one. [0809d148]

## Tells the synthesiser's tracks, which must meet the project's own standards, from a maker's recordings.
@tool
extends RefCounted
class_name MakersAudio

## False for a track from `assets:add`, and for a file that no bake made.
static func is_synthesised(track: AudioStream) -> bool:
	var path: String = track.resource_path
	var masters: String = ProjectSettings.globalize_path("res://").path_join("../assets-src/added/track")
	if DirAccess.dir_exists_absolute(masters.path_join(path.get_file().get_basename())):
		return false
	return JsText.includes(FileAccess.get_file_as_string("res://Assets/.checksums"), path.trim_prefix("res://Assets/"))
