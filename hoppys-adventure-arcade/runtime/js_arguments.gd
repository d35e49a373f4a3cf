# Generated from tools/runtime/godot/js_arguments.ts. Edit that file, not this one. [87e04886]

## Reads arguments as JavaScript's standard library does. Null is an argument that was left out.
@tool
extends RefCounted
class_name JsArguments

## Drops the fraction. NaN is 0, and the infinities are the ends of the safe ints.
static func integer(value: float) -> int:
	if absf(value) <= Js.MAX_SAFE_INTEGER:
		return int(value)
	if is_nan(value):
		return 0
	return Js.MAX_SAFE_INTEGER if value > 0.0 else -Js.MAX_SAFE_INTEGER

## A position that counts from the end when it is negative. It may lie outside.
static func offset(position: float, count: int) -> int:
	var whole: int = JsArguments.integer(position)
	return whole + count if whole < 0 else whole

## A position from 0 to `count`, which counts from the end when it is negative.
static func relative(position: Variant, count: int, fallback: int) -> int:
	return fallback if position == null else clampi(JsArguments.offset(position, count), 0, count)

## A position from 0 to `count`, which is 0 when it is negative.
static func clamped(position: Variant, count: int, fallback: int) -> int:
	return fallback if position == null else clampi(JsArguments.integer(position), 0, count)

## A callback that can be called with `count` arguments, since Godot refuses more than a function declares.
## A Callable does not tell that it has a rest parameter, so that gets nothing.
static func fitted(callback: Callable, count: int) -> Callable:
	var spare: int = count - callback.get_argument_count()
	if spare > 0:
		return callback.unbind(spare)
	return callback
