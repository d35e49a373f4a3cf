# Generated from ts-src/shell/screen/sheets.ts. Edit that file, not this one. [8b487f3d]

## Reads a baked sheet. A count of ticks picks its frames, so that a pause stops every clip.
extends RefCounted
class_name Sheets

## From the pivot to a cell's top left corner.
static func corner_of(sheet: SpriteFrames) -> Vector2:
	return (sheet.get_meta("pivot") * (-1.0))

## The frame that a clip shows after so many ticks, going round.
static func frame_after(sheet: SpriteFrames, clip: String, ticks: int) -> int:
	var played: float = (ticks * sheet.get_animation_speed(clip)) / Simulation.TICKS_PER_SECOND
	return posmod(floori(played), sheet.get_frame_count(clip))

## How long a clip takes to play once.
static func ticks_of(sheet: SpriteFrames, clip: String) -> float:
	return (sheet.get_frame_count(clip) * Simulation.TICKS_PER_SECOND) / sheet.get_animation_speed(clip)
