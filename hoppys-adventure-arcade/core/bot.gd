# Generated from ts-src/core/bot.ts. Edit that file, not this one. [cdc45d52]

## Plays one seat of a simulation, through input frames alone.
@abstract
extends RefCounted
class_name Bot

const NAMES: Array[String] = ["expert", "average", "novice", "masher"]

## Called once before each step.
@abstract
func next_frame() -> int
