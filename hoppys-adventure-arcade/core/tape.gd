# Generated from ts-src/core/tape.ts. Edit that file, not this one. [3ac2a275]

## A flat list of numbers that state is written to or read back from. One `sync(tape)` method per state class, made of
## lines like `this.x = tape.real(this.x)`, therefore serves the hash, snapshots and restoring alike.
@tool
extends RefCounted
class_name Tape

const MODULUS: int = 2147483647

var cells: Array[float] = []
var is_reading: bool = false
var cursor: int = 0

## Switches a written tape to reading, so that the next `sync` restores from it.
func rewind() -> void:
	is_reading = true
	cursor = 0

func real(value: float) -> float:
	if not is_reading:
		cells.append(value)
		return value
	cursor += 1
	return cells[Js.index(cursor - 1)]

func whole(value: int) -> int:
	var synced: float = self.real(value)
	return Js.trunc(synced) if is_reading else value

func flag(value: bool) -> bool:
	return self.whole(1 if value else 0) == 1

func wholes(list: Array[int]) -> Array[int]:
	var count: int = self.whole(list.size())
	var synced: Array[int] = []
	for index: int in range(count):
		synced.append(self.whole(0 if is_reading else list[index]))
	return synced

## Hashes 52 bits of each fraction, in pieces that keep every product exact on both runtimes.
func digest() -> int:
	var sum: float = 17.0
	for cell: float in cells:
		var scaled: float = cell * 1048576.0
		var high: float = floorf(scaled)
		var low: float = floorf((scaled - high) * 4294967296.0)
		sum = fmod(sum * 8191 + fmod(high, Tape.MODULUS) + Tape.MODULUS, Tape.MODULUS)
		sum = fmod(sum * 8191 + low, Tape.MODULUS)
	return Js.trunc(sum)
