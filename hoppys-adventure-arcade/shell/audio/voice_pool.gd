# Generated from ts-src/shell/audio/voice_pool.ts. Edit that file, not this one. [e81cecb1]

## Ten positional voices, made once and reused. It brings its own listener, so no camera move disturbs the panning.
extends AudioListener2D
class_name VoicePool

const VOICE_COUNT: int = 10
## A sound is not restarted within this time, so five hits at once are not five times as loud. The gap is in real
## time, which also keeps a headless run from starting thousands of sounds.
const REPEAT_GAP_MS: int = 40

var voices: Array[Voice] = []
## How often each sound has been asked for, whether or not it got a voice.
var requests: Dictionary = {}

var bank: SoundBank
var next_start_ms: Dictionary = {}
var turns: int = 0

func _init(folder: String) -> void:
	bank = SoundBank.of(folder)
	for _index: int in range(VoicePool.VOICE_COUNT):
		var voice: Voice = Voice.new()
		voices.append(voice)
		self.add_child(voice)

func _ready() -> void:
	self.make_current()

func _process(_delta: float) -> void:
	self.set_process(bank.decode_more())

func _exit_tree() -> void:
	bank.jobs.finish()

## `offset_px` is from the middle of the screen, and the pitch varies by up to the share `spread` either way.
func play(sound: String, offset_px: float, priority: int, spread: float) -> void:
	requests[sound] = self.count(sound) + 1
	var now_ms: int = Time.get_ticks_msec()
	if next_start_ms.has(sound) and now_ms < next_start_ms[sound]:
		return
	var stream: AudioStream = bank.named(sound)
	var voice: Voice = self.least_needed_voice()
	if stream == null or (voice.playing and voice.priority > priority):
		return
	next_start_ms[sound] = now_ms + VoicePool.REPEAT_GAP_MS
	turns += 1
	voice.sound = sound
	voice.priority = priority
	voice.turn = turns
	voice.stream = stream
	voice.position = Vector2(offset_px, 0.0)
	voice.pitch_scale = 1.0 + randf_range(-spread, spread)
	voice.play()

func count(sound: String) -> int:
	return requests[sound] if requests.has(sound) else 0

func silence() -> void:
	for voice: Voice in voices:
		voice.stop()

## A free voice, or else the oldest of those with the lowest priority.
func least_needed_voice() -> Voice:
	var least: Voice = voices[0]
	for voice: Voice in voices:
		if not voice.playing:
			return voice
		if voice.matters_less_than(least):
			least = voice
	return least
