# Generated from ts-src/modes/candy_survival/view/roster.ts. Edit that file, not this one. [89d84915]

## Each seat's name, and which seats are played at this screen. The rules know neither.
@tool
extends RefCounted
class_name CandyRoster

## Shown as they are, and never translated.
var names: Array[String] = []
## Their boards are shown, and their small sounds are heard.
var local_seats: Array[int] = []
## What each seat presses to knock and to turn ghost; empty for one that is not played here.
var key_hints: Array[String] = ["", "", "", ""]

## The first `players` seats are local, and everyone has their Hoppy's name.
func _init(players: int) -> void:
	for seat: Dictionary in CandySurvivalContentSeats.ALL:
		names.append(TranslationServer.translate(seat.title))
	for seat: int in range(players):
		local_seats.append(seat)

func is_local(seat: int) -> bool:
	return local_seats.has(seat)
