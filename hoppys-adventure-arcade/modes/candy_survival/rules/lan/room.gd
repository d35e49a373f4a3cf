# Generated from ts-src/modes/candy_survival/rules/lan/room.ts. Edit that file, not this one. [7216c0d7]

## The occupant and the name of each seat. The host owns the room, and each client has a copy.
@tool
extends RefCounted
class_name CandyRoom

const HOST_SEAT: int = 0

## An `Occupant` for each seat.
var occupants: Array[int] = [0, 0, 0, 0]
## Empty for a bot, and for a player who gave no name.
var names: Array[String] = ["", "", "", ""]

func is_present(seat: int) -> bool:
	return seat >= 0 and seat < occupants.size() and occupants[seat] == Occupant.PLAYER

func is_away(seat: int) -> bool:
	return seat >= 0 and seat < occupants.size() and occupants[seat] == Occupant.AWAY

func player_count() -> int:
	return occupants.count(Occupant.PLAYER)

func take(seat: int, player_name: String) -> void:
	Js.store(occupants, seat, Occupant.PLAYER)
	Js.store(names, seat, player_name)

func vacate(seat: int) -> void:
	Js.store(occupants, seat, Occupant.BOT)
	Js.store(names, seat, "")

func sync(wire: CandyWire) -> void:
	for seat: int in range(CandySurvivalContentTuning.SEATS):
		Js.store(occupants, seat, wire.whole(occupants[seat], Occupant.BOT, Occupant.AWAY))
		Js.store(names, seat, wire.player_name(names[seat]))

enum Occupant {
	BOT,
	PLAYER,
	## The player disconnected during this match. A bot plays the seat, which stays reserved.
	AWAY,
}
