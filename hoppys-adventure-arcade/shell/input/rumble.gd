# Generated from ts-src/shell/input/rumble.ts. Edit that file, not this one. [3dc8e606]

## Shakes what a player holds.
@tool
extends RefCounted
class_name Rumble

## Strength runs from 0 to 1.
static func shake(device: String, strength: float, seconds: float) -> void:
	var force: float = clampf(strength, 0.0, 1.0)
	if force == 0.0:
		return
	# Godot cannot shake a pad on Android, so there the phone's own motor serves for a pad too.
	if Platform.current.is_phone():
		Platform.current.vibrate(roundi(seconds * 1000.0), force)
	elif Device.is_pad(device):
		Input.start_joy_vibration(Device.pad_id(device), force, force * force, seconds)
