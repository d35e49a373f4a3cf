# Generated from ts-src/tests/brawl_support/ears.ts. Edit that file, not this one. [6340ed24]

## What can be heard of a run, read from the engine's own players.
@tool
extends RefCounted
class_name BrawlTestEars

var sound: BrawlSound

func _init(sound: BrawlSound) -> void:
	self.sound = sound

func track() -> String:
	return sound.music.track

## From 0 to 1.
func level() -> float:
	return snappedf(sound.music.volume_linear, 0.001)

func is_looping() -> bool:
	return sound.music.playing and Js.is_truthy(sound.music.stream.get("loop"))

func is_jingling() -> bool:
	return sound.music.jingle.playing

## Each start of the jingle makes a new playback. Null while it is not playing.
func jingle_playback() -> AudioStreamPlayback:
	var jingle: AudioStreamPlayer = sound.music.jingle
	return jingle.get_stream_playback() if jingle.has_stream_playback() else null

## Whether the music, the jingle or any effect is playing.
func is_sounding() -> bool:
	for voice: Voice in sound.effects.voices:
		if voice.playing and not voice.stream_paused:
			return true
	return sound.music.playing or self.is_jingling()
