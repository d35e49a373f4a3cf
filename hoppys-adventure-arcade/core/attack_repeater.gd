# Generated from ts-src/core/attack_repeater.ts. Edit that file, not this one. [633278a5]

## Hold to attack: turns a held attack button into a press every few ticks, before the frame is recorded.
@tool
extends RefCounted
class_name AttackRepeater

## Shorter than any attack, so the next press is always buffered.
const PERIOD_TICKS: int = 12

var held_ticks: int = 0

func repeat(frame: int) -> int:
	held_ticks = held_ticks + 1 if Buttons.holds(frame, Buttons.ATTACK) else 0
	if held_ticks < AttackRepeater.PERIOD_TICKS:
		return frame
	held_ticks = 0
	return frame - Buttons.ATTACK
