# Generated from ts-src/shell/audio/voice.ts. Edit that file, not this one. [e9e2498d]

## One of a `VoicePool`'s players, with what the pool needs to choose between them.
extends AudioStreamPlayer2D
class_name Voice

## A centred 2D sound gives each speaker half.
const CENTRE_BOOST_DB: float = 6.0
## At the screen's edge, three quarters of a sound come from that side.
const PANNING: float = 2.0

var sound: String = ""
var priority: int = 0
## Its place in the order in which the pool's sounds began.
var turn: int = 0

func _ready() -> void:
	bus = "SFX"
	volume_db = Voice.CENTRE_BOOST_DB
	panning_strength = Voice.PANNING
	attenuation = 0.0

func _exit_tree() -> void:
	self.stop()

func matters_less_than(other: Voice) -> bool:
	return turn < other.turn if priority == other.priority else priority < other.priority
