# Generated from ts-src/shell/input/rumble.ts. Edit that file, not this one. [d00c369d]

## Shakes what a player holds.
extends RefCounted
class_name Rumble

## Takes milliseconds and a strength. A suite replaces it, since the engine does not say what it was asked.
static var phone_motor: Callable = Input.vibrate_handheld

## Strength runs from 0 to 1.
static func shake(device: String, strength: float, seconds: float) -> void:
	var force: float = clampf(strength, 0.0, 1.0)
	if force == 0.0:
		return
	# Godot cannot shake a pad on Android, so there the phone's own motor serves for a pad too.
	if Platform.is_phone:
		Rumble.phone_motor.call(roundi(seconds * 1000.0), force)
	elif Device.is_pad(device):
		Input.start_joy_vibration(Device.pad_id(device), force, force * force, seconds)
