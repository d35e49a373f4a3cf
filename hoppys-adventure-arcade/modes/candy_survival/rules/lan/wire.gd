# Generated from ts-src/modes/candy_survival/rules/lan/wire.ts. Edit that file, not this one. [f8a58470]

## Writes a packet to bytes or reads it back, as `Tape` does for state. Every value has a range, and a read always
## returns a value in that range: bad bytes only clear `is_valid`.
@tool
extends RefCounted
class_name CandyWire

## Numbers are varints: seven bits a byte, lowest first, with the top bit set when more bytes follow.
const CONTINUATION_BIT: int = 128
const MAX_NUMBER_BYTES: int = 7

var bytes: Array[int] = []
var is_valid: bool = true
var is_reading: bool = false
var cursor: int = 0

func open(bytes: Array[int]) -> void:
	self.bytes = bytes
	is_reading = true

func is_at_end() -> bool:
	return cursor == bytes.size()

func whole(value: int, low: int, high: int) -> int:
	if not is_reading:
		self.write(value - low)
		return value
	var found: int = low + self.read()
	if found > high:
		is_valid = false
	return found if is_valid else low

func wholes(list: Array[int], max_count: int, low: int, high: int) -> Array[int]:
	var count: int = self.whole(list.size(), 0, max_count)
	var synced: Array[int] = []
	for index: int in range(count):
		synced.append(self.whole(low if is_reading else list[index], low, high))
	return synced

func player_name(text: String) -> String:
	var indexes: Array[int] = self.wholes(
		CandyNames.to_indexes(text),
		CandyNames.MAX_LENGTH,
		0,
		CandyNames.ALPHABET.length() - 1,
	)
	return CandyNames.from_indexes(indexes)

func write(value: int) -> void:
	var rest: int = value
	while rest >= CandyWire.CONTINUATION_BIT:
		bytes.append(CandyWire.CONTINUATION_BIT + (rest % CandyWire.CONTINUATION_BIT))
		rest = floori(float(rest) / CandyWire.CONTINUATION_BIT)
	bytes.append(rest)

func read() -> int:
	var value: int = 0
	var weight: int = 1
	for _byte: int in range(CandyWire.MAX_NUMBER_BYTES):
		if self.is_at_end():
			break
		var byte: int = bytes[cursor if cursor >= 0 else Js.index(cursor)]
		cursor += 1
		value += Js.product(byte % CandyWire.CONTINUATION_BIT, weight)
		if byte < CandyWire.CONTINUATION_BIT:
			return value
		weight = Js.product(weight, CandyWire.CONTINUATION_BIT)
	is_valid = false
	return 0
