# Generated from ts-src/core/field_reader.ts. Edit that file, not this one. [90115c35]

## The base of a file format's reader, which keeps the first fault that it meets.
@tool
extends RefCounted
class_name FieldReader

## As `field: cause`. The values read are valid only if this is empty.
var problem: String = ""

func fail(place: String, cause: String) -> void:
	if problem == "":
		problem = place + ": " + cause

func refuse(place: String, wanted: String, found: JsonValue) -> void:
	self.fail(place, "must be " + wanted + ", but is " + found.describe())

## Empty for a list that is missing or invalid.
func read_list(place: String, value: JsonValue, most: int) -> Array[JsonValue]:
	if value.kind == "list" and value.count <= most:
		return value.items()
	if value.is_given():
		self.refuse(place, "a list of " + str(most) + " at most", value)
	return []

## `low` for a value that is refused.
func read_whole(place: String, value: JsonValue, low: int, high: int) -> int:
	if value.is_whole(low, high):
		return Js.trunc(value.amount)
	self.refuse(place, "a whole number from " + str(low) + " to " + str(high), value)
	return low
