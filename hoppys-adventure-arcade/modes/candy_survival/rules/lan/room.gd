# Generated from ts-src/modes/candy_survival/rules/lan/room.ts. Edit that file, not this one. [32f1cf95]

## Who sits where. The host keeps it, and each client has a copy.
extends RefCounted
class_name CandyRoom

const HOST_SEAT: int = 0

## A `Sitter` for each seat.
var sitters: Array[int] = [0, 0, 0, 0]
## Empty for a bot, and for a player who gave none.
var names: Array[String] = ["", "", "", ""]

func is_present(seat: int) -> bool:
	return sitters[seat if seat >= 0 else Js.index(seat)] == CandyRoom.Sitter.PLAYER

func is_away(seat: int) -> bool:
	return sitters[seat if seat >= 0 else Js.index(seat)] == CandyRoom.Sitter.AWAY

func player_count() -> int:
	return sitters.count(CandyRoom.Sitter.PLAYER)

func take(seat: int, player_name: String) -> void:
	sitters[seat if seat >= 0 else Js.index(seat)] = CandyRoom.Sitter.PLAYER
	names[seat if seat >= 0 else Js.index(seat)] = player_name

func vacate(seat: int) -> void:
	sitters[seat if seat >= 0 else Js.index(seat)] = CandyRoom.Sitter.BOT
	names[seat if seat >= 0 else Js.index(seat)] = ""

func sync(wire: CandyWire) -> void:
	for seat: int in range(CandyTuning.SEATS):
		var sitter: int = wire.whole(sitters[seat], CandyRoom.Sitter.BOT, CandyRoom.Sitter.AWAY)
		var player_name: String = wire.player_name(names[seat])
		sitters[seat] = sitter
		names[seat] = player_name

enum Sitter { BOT, PLAYER, AWAY }
## A bot keeps the seat warm for a player who dropped out of this match.
