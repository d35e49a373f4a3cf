# Generated from ts-src/core/attack_repeater.ts. Edit that file, not this one. [fb181a51]

## Hold to attack: turns a held attack button into a press every few ticks, before the frame is recorded.
extends RefCounted
class_name AttackRepeater

## Shorter than any swing, so the next one is always waiting.
const PERIOD_TICKS: int = 12

var held_ticks: int = 0

func repeat(frame: int) -> int:
	self.held_ticks = self.held_ticks + 1 if Buttons.holds(frame, Buttons.ATTACK) else 0
	if self.held_ticks < AttackRepeater.PERIOD_TICKS:
		return frame
	self.held_ticks = 0
	return frame - Buttons.ATTACK
