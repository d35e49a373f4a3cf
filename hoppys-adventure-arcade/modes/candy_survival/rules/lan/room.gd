# Generated from ts-src/modes/candy_survival/rules/lan/room.ts. Edit that file, not this one. [d56927f4]

## Who sits where. The host keeps it, and each client has a copy.
extends RefCounted
class_name CandyRoom

const HOST_SEAT: int = 0

## A `Sitter` for each seat.
var sitters: Array[int] = [0, 0, 0, 0]
## Empty for a bot, and for a player who gave none.
var names: Array[String] = ["", "", "", ""]

func is_present(seat: int) -> bool:
	return seat >= 0 and seat < sitters.size() and sitters[seat] == Sitter.PLAYER

func is_away(seat: int) -> bool:
	return seat >= 0 and seat < sitters.size() and sitters[seat] == Sitter.AWAY

func player_count() -> int:
	return sitters.count(Sitter.PLAYER)

func take(seat: int, player_name: String) -> void:
	Js.store(sitters, seat, Sitter.PLAYER)
	Js.store(names, seat, player_name)

func vacate(seat: int) -> void:
	Js.store(sitters, seat, Sitter.BOT)
	Js.store(names, seat, "")

func sync(wire: CandyWire) -> void:
	for seat: int in range(CandySurvivalContentTuning.SEATS):
		var sitter: int = wire.whole(sitters[seat], Sitter.BOT, Sitter.AWAY)
		var player_name: String = wire.player_name(names[seat])
		Js.store(sitters, seat, sitter)
		Js.store(names, seat, player_name)

enum Sitter {
	BOT,
	PLAYER,
	## A bot keeps the seat warm for a player who dropped out of this match.
	AWAY,
}
