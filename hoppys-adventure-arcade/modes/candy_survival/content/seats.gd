# Generated from ts-src/modes/candy_survival/content/seats.ts. Edit that file, not this one. [092e9d32]

@tool
extends RefCounted
class_name CandySurvivalContentSeats

# interface CandySeat {
#   /** Also the name of the seat's pictures. */
#   name: string;
#   title: string;
#   hue: string;
# }

## The four Hoppys, in seat order.
static var ALL: Array[Dictionary] = [
	{"name": "hoppy", "title": "Hoppy", "hue": "#7df3ff"},
	{"name": "mint", "title": "Mint", "hue": "#6dff9a"},
	{"name": "berry", "title": "Berry", "hue": "#ff8ad0"},
	{"name": "plum", "title": "Plum", "hue": "#c4a0ff"},
]
