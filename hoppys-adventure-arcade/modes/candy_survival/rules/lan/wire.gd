# Generated from ts-src/modes/candy_survival/rules/lan/wire.ts. Edit that file, not this one. [7c405c55]

## Bytes that a packet is written to or read from, as state is with a `Tape`. Every value has a range. Reading never
## fails and never leaves that range: bad bytes clear `is_sound`.
extends RefCounted
class_name CandyWire

## A number takes seven bits a byte, lowest first. The eighth says that more follow.
const MORE: int = 128
const LONGEST_NUMBER: int = 7

var bytes: Array[int] = []
var is_sound: bool = true
var is_reading: bool = false
var cursor: int = 0

func open(bytes: Array[int]) -> void:
	self.bytes = bytes
	is_reading = true

func is_used_up() -> bool:
	return cursor == bytes.size()

func whole(value: int, low: int, high: int) -> int:
	if not is_reading:
		self.write(value - low)
		return value
	var found: int = low + self.read()
	if found > high:
		is_sound = false
	return found if is_sound else low

func wholes(list: Array[int], most: int, low: int, high: int) -> Array[int]:
	var count: int = self.whole(list.size(), 0, most)
	var synced: Array[int] = []
	for index: int in range(count):
		synced.append(self.whole(low if is_reading else list[index], low, high))
	return synced

func player_name(text: String) -> String:
	var places: Array[int] = self.wholes(CandyNames.to_places(text), CandyNames.LONGEST, 0, CandyNames.ALPHABET.length() - 1)
	return CandyNames.from_places(places)

func write(value: int) -> void:
	var rest: int = value
	while rest >= CandyWire.MORE:
		bytes.append(CandyWire.MORE + (rest % CandyWire.MORE))
		rest = floori(float(rest) / CandyWire.MORE)
	bytes.append(rest)

func read() -> int:
	var value: int = 0
	var weight: int = 1
	for _place: int in range(CandyWire.LONGEST_NUMBER):
		if self.is_used_up():
			break
		var byte: int = bytes[cursor if cursor >= 0 else Js.index(cursor)]
		cursor += 1
		value += Js.product(byte % CandyWire.MORE, weight)
		if byte < CandyWire.MORE:
			return value
		weight = Js.product(weight, CandyWire.MORE)
	is_sound = false
	return 0
