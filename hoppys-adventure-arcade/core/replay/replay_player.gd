# Generated from ts-src/core/replay/replay_player.ts. Edit that file, not this one. [dbdfd82a]

## Plays one seat from a track, and holds nothing once the track has run out.
@tool
extends Bot
class_name ReplayPlayer

var track: InputTrack
var stretch: int = 0
var ticks_into_stretch: int = 0

func _init(track: InputTrack) -> void:
	self.track = track

func next_frame() -> int:
	if stretch >= track.frames.size():
		return 0
	var frame: int = track.frames[stretch if stretch >= 0 else Js.index(stretch)]
	ticks_into_stretch += 1
	if ticks_into_stretch >= Js.item(track.lengths, stretch, NAN):
		stretch += 1
		ticks_into_stretch = 0
	return frame
