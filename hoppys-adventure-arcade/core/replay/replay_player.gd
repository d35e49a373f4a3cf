# Generated from ts-src/core/replay/replay_player.ts. Edit that file, not this one. [946fe288]

## Plays one seat from a track, and holds nothing once the track has run out.
extends Bot
class_name ReplayPlayer

var track: InputTrack
var stretch: int = 0
var ticks_into_stretch: int = 0

func _init(track: InputTrack) -> void:
	self.track = track

func next_frame() -> int:
	if self.stretch >= self.track.frames.size():
		return 0
	var frame: int = self.track.frames[self.stretch]
	self.ticks_into_stretch += 1
	if self.ticks_into_stretch >= self.track.lengths[self.stretch]:
		self.stretch += 1
		self.ticks_into_stretch = 0
	return frame
