# Generated from ts-src/shell/input/pad_twins.ts. Edit that file, not this one. [c03b33d3]

# One button going down at one moment, on one pad or on several.
# interface PadPress {
#   button: int;
#   tick: int;
#   frame: int;
#   /** In the order of their reports. */
#   pads: int[];
# }

## Finds a pad that the system lists twice, as Steam Input and some drivers make it do. Two ids are one pad for as long
## as neither has pressed a button without the other.
@tool
extends RefCounted
class_name PadTwins

const NO_PAD: int = -1
## The second report may come this much later. Both must have passed, since a slow frame holds many ticks.
const ECHO_TICKS: int = 3
const ECHO_FRAMES: int = 1

## A second id has been found to be the same pad as a first.
signal paired
## An id that was taken for this pad's second has pressed by itself.
signal parted(first_id: int)

## From a pad's second id to its first.
var first_ids: Dictionary = {}
## For each id that has pressed a button, the ids that made every one of those presses.
var companions: Dictionary = {}
## Presses that a second id may still report, oldest first.
var open_presses: Array[Dictionary] = []

## The pad's first id, to which a second id maps.
func first_id(pad: int) -> int:
	return first_ids.get(pad, pad)

## Returns the id that has just made the same press, or `NO_PAD`.
func note_press(pad: int, button: int) -> int:
	self.close_old_presses()
	for press: Dictionary in open_presses:
		if press.button != button or (press.pads as Array).has(pad):
			continue
		for other: int in press.pads:
			self.merge_if_twins(pad, other)
		(press.pads as Array).append(pad)
		return press.pads[0]
	var pads: Array[int] = [pad]
	open_presses.append({
		"button": button,
		"tick": Engine.get_physics_frames(),
		"frame": Engine.get_process_frames(),
		"pads": pads,
	})
	return PadTwins.NO_PAD

## Call it once a frame.
func close_old_presses() -> void:
	while not open_presses.is_empty() and PadTwins.is_old(open_presses[0]):
		var pads: Array[int] = open_presses[0].pads
		open_presses.remove_at(0)
		for pad: int in pads:
			var kept: Array[int] = pads.filter(func(other: int) -> bool: return self.has_accompanied(other, pad))
			companions.set(pad, kept)
		for pad: int in first_ids.keys():
			if not self.may_be_twins(pad, self.first_id(pad)):
				self.part(pad)

## Forgets an id's pairing when it is plugged in or out.
func forget(pad: int) -> void:
	for second: int in first_ids.keys():
		if second == pad or self.first_id(second) == pad:
			self.part(second)
	self.companions.erase(pad)
	for other: int in self.companions.keys():
		var companions: Array[int] = self.companions.get(other)
		if not companions.has(pad):
			companions.append(pad)

static func is_old(press: Dictionary) -> bool:
	return (Engine.get_physics_frames() > press.tick + PadTwins.ECHO_TICKS
			and Engine.get_process_frames() > press.frame + PadTwins.ECHO_FRAMES)

func merge_if_twins(pad: int, other: int) -> void:
	if first_ids.has(pad) or self.first_id(other) == pad or not self.may_be_twins(pad, other):
		return
	first_ids.set(pad, self.first_id(other))
	paired.emit()

func part(second: int) -> void:
	var first: int = self.first_id(second)
	first_ids.erase(second)
	parted.emit(first)

func may_be_twins(pad: int, other: int) -> bool:
	return self.has_accompanied(pad, other) and self.has_accompanied(other, pad)

## Whether `pad` has made each of the presses that `other` has.
func has_accompanied(pad: int, other: int) -> bool:
	if not self.companions.has(other):
		return true
	var companions: Array[int] = self.companions.get(other)
	return companions.has(pad)
