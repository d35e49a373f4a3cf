# Generated from ts-src/core/saves/save_reader.ts. Edit that file, not this one. [e17f144a]

## Reads one kind of saved file. What it has read counts only while `problem` is empty.
@abstract
extends RefCounted
class_name SaveReader

## The first fault, as `field: cause`.
var problem: String = ""

## The format that this game writes. It reads every one from 1 up to that.
@abstract
func newest_format() -> int

@abstract
func read_fields(json: JsonValue) -> void

func read(json: JsonValue) -> bool:
	self.problem = ""
	var format: JsonValue = json.field("format")
	if json.kind != "object":
		self.refuse("the file", "an object", json)
	elif format.is_whole(1, self.newest_format()):
		self.read_fields(json)
	else:
		self.refuse("format", "a whole number no higher than " + str(self.newest_format()), format)
	return self.problem == ""

func is_newer(json: JsonValue) -> bool:
	var format: JsonValue = json.field("format")
	return format.kind == "number" and format.amount > self.newest_format()

func fail(place: String, cause: String) -> void:
	if self.problem == "":
		self.problem = place + ": " + cause

func refuse(place: String, wanted: String, found: JsonValue) -> void:
	self.fail(place, "must be " + wanted + ", but is " + found.describe())

func read_whole(place: String, value: JsonValue, low: int, high: int) -> int:
	if value.is_whole(low, high):
		return int(value.amount)
	self.refuse(place, "a whole number from " + str(low) + " to " + str(high), value)
	return low
