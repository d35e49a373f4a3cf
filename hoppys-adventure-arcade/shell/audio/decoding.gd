# Generated from ts-src/shell/audio/decoding.ts. Edit that file, not this one. [7c41fc4e]

## Turns a compressed effect into mono samples. Starting an Ogg decoder takes half a millisecond; starting these takes none.
@tool
extends BackgroundJob
class_name Decoding

const FLOAT_FORMAT: int = 3
const CHANNELS: int = 2
const FRAME_BYTES: int = 8

var sound: String
## The samples take its place when the job is done.
var stream: AudioStream

func _init(sound: String, stream: AudioStream) -> void:
	self.sound = sound
	self.stream = stream

func work() -> void:
	var rate: int = int(AudioServer.get_mix_rate())
	var playback: AudioStreamPlayback = stream.instantiate_playback()
	playback.start()
	var frames: PackedVector2Array = playback.mix_audio(1.0, ceili(stream.get_length() * rate))
	var file: PackedByteArray = Decoding.wav_file(frames.to_byte_array(), rate)
	var options: Dictionary = {}
	options.set("force/mono", true)
	stream = AudioStreamWAV.load_from_buffer(file, options)

## Godot converts float samples only when it reads them as a file.
static func wav_file(samples: PackedByteArray, rate: int) -> PackedByteArray:
	var file: StreamPeerBuffer = StreamPeerBuffer.new()
	# NO_TRANSLATE
	file.put_data("RIFF".to_ascii_buffer())
	file.put_u32(36 + samples.size())
	# NO_TRANSLATE
	file.put_data("WAVEfmt ".to_ascii_buffer())
	file.put_u32(16)
	file.put_u16(Decoding.FLOAT_FORMAT)
	file.put_u16(Decoding.CHANNELS)
	file.put_u32(rate)
	file.put_u32(rate * Decoding.FRAME_BYTES)
	file.put_u16(Decoding.FRAME_BYTES)
	file.put_u16(32)
	file.put_data("data".to_ascii_buffer())
	file.put_u32(samples.size())
	file.put_data(samples)
	return file.data_array
