# Generated from ts-src/core/bot.ts. Edit that file, not this one. [28217d61]

## Plays one seat of a simulation, through input frames alone.
@tool
@abstract
extends RefCounted
class_name Bot

const NAMES: Array[String] = ["expert", "average", "novice", "masher"]

## Called once before each step.
@abstract
func next_frame() -> int
