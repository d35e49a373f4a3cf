# Generated from ts-src/core/buttons.ts. Edit that file, not this one. [d2627ef8]

## An input frame is one int per player and tick: the sum of the buttons that are held, and of any `PointerFrames`.
@tool
extends RefCounted
class_name Buttons

const LEFT: int = 1
const RIGHT: int = 2
const UP: int = 4
const DOWN: int = 8
const JUMP: int = 16
const ATTACK: int = 32
const PICKUP: int = 64
const DODGE: int = 128
const SPECIAL: int = 256
## Takes an empty seat in mid-run. Like the two that follow, it is sent by the session and bound to no key.
const JOIN: int = 512
const LEAVE: int = 1024
## Plays on after a defeat, in a game that allows it.
const RETRY: int = 2048
## As replays and input actions spell them, lowest bit first.
const NAMES: Array[String] = ["left", "right", "up", "down", "jump", "attack", "pickup", "dodge", "special"]
## The names of the bits that follow, which only replays spell.
const SESSION_NAMES: Array[String] = ["join", "leave", "retry"]

static func holds(frame: int, button: int) -> bool:
	return (frame & button & 0xffffffff) != 0

## -1, 0 or 1. Opposite buttons cancel.
static func axis(frame: int, negative: int, positive: int) -> int:
	return (0 if (frame & positive & 0xffffffff) == 0 else 1) - (0 if (frame & negative & 0xffffffff) == 0 else 1)
