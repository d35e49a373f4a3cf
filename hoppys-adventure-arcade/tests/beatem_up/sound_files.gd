# Generated from ts-src/tests/beatem_up/sound_files.ts. Edit that file, not this one. [6d143af1]

## Plays every file in the brawler's folders, whether it was synthesised, added or dropped there by hand.
extends TestSuite

const TRACKS: String = "res://Assets/Audio/Beat'em Up"
const EFFECTS: String = "res://Assets/Audio/brawl"
## Godot's resampler looks back over the seam for a few samples.
const SETTLING_FRAMES: int = 100
const COMPARED_FRAMES: int = 4000

func test_every_track_loops_back_to_the_sample_of_its_loop_point() -> void:
	var player: MusicPlayer = MusicPlayer.new()
	root.add_child(player)
	var rate: float = AudioServer.get_mix_rate()
	for name: String in self.names_in(TRACKS):
		player.start(player.add_track(TRACKS.path_join(name + ".ogg")))
		var track: AudioStream = player.stream
		var loop_frame: int = floori(track.get("loop_offset") * rate)
		var playback: AudioStreamPlayback = track.instantiate_playback()
		playback.start(0.0)
		playback.mix_audio(1.0, loop_frame + SETTLING_FRAMES)
		var first_pass: PackedVector2Array = playback.mix_audio(1.0, COMPARED_FRAMES)
		playback.mix_audio(1.0, Js.round(track.get_length() * rate) - loop_frame - COMPARED_FRAMES)
		var second_pass: PackedVector2Array = playback.mix_audio(1.0, COMPARED_FRAMES)
		self.check(player.playing and playback.is_playing(), name + " plays on past its end")
		# A file at another rate is resampled, so its passes need not line up.
		var file_rate: float = (track.get("packet_sequence") as Resource).get("sampling_rate")
		if file_rate == rate:
			self.check(second_pass == first_pass, "the second pass of " + name + " is as its first")
		print("played " + name)

func test_every_effect_is_decoded_whole_and_can_be_heard() -> void:
	var bank: SoundBank = SoundBank.new(EFFECTS)
	while bank.decode_more():
		bank.jobs.finish()
	for name: String in self.names_in(EFFECTS):
		var decoded: AudioStreamWAV = bank.named(name)
		var file: AudioStream = load(EFFECTS.path_join(name + ".ogg"))
		self.near(decoded.get_length(), file.get_length(), 0.005, "the length of " + name)
		self.check(not decoded.stereo and decoded.data.count(0) < decoded.data.size(), name + " is mono, and not silent")
		print("played " + name)

func names_in(folder: String) -> Array[String]:
	var names: Array[String] = []
	for file: String in ResourceLoader.list_directory(folder):
		if file.get_extension() == "ogg":
			names.append(file.get_basename())
	return names
