# Generated from ts-src/core/pointer_frames.ts. Edit that file, not this one. [c8df26ef]

## The part of an input frame above its buttons: where a finger or the mouse is down, in the picture's pixels. Points are
## rounded down to even pixels, so that a frame fits in the 31 bits that `&` and `|` keep.
@tool
extends RefCounted
class_name PointerFrames

## The picture's longer side. It is the width of a landscape game and the height of a portrait one.
const SIDE_PX: int = 1280
## The lowest bit above the buttons.
const FIRST_BIT: int = 4096
const STEP_PX: int = 2
const STEPS: int = 640
## For one tick, when a pause, a menu or lost focus ends a press. It is neither a tap nor a drop.
const CANCEL: int = PointerFrames.FIRST_BIT * (1 + PointerFrames.STEPS * PointerFrames.STEPS)

## The frame of a pointer that is down at that point. Buttons may be added with `|`.
static func at(x: int, y: int) -> int:
	return Js.product(PointerFrames.FIRST_BIT, 1 + PointerFrames.to_steps(x) + Js.product(PointerFrames.STEPS, PointerFrames.to_steps(y)))

static func is_down(frame: int) -> bool:
	return frame >= PointerFrames.FIRST_BIT and frame < PointerFrames.CANCEL

static func is_cancel(frame: int) -> bool:
	return frame >= PointerFrames.CANCEL

## Only for a frame in which the pointer is down, as is `y_of`.
static func x_of(frame: int) -> int:
	return PointerFrames.STEP_PX * (PointerFrames.cell_of(frame) % PointerFrames.STEPS)

static func y_of(frame: int) -> int:
	return Js.product(PointerFrames.STEP_PX, floori(float(PointerFrames.cell_of(frame)) / PointerFrames.STEPS))

static func to_steps(pixels: int) -> int:
	return floori(float(clampi(pixels, 0, PointerFrames.SIDE_PX - 1)) / PointerFrames.STEP_PX)

static func cell_of(frame: int) -> int:
	return floori(float(frame) / PointerFrames.FIRST_BIT) - 1
