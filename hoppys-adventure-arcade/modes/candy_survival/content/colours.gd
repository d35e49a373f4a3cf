# Generated from ts-src/modes/candy_survival/content/colours.ts. Edit that file, not this one. [98c34455]

# interface CandyColour {
#   /** The candy's shape, which also names its pictures. */
#   name: string;
#   hue: string;
# }

## In the order that Mekton's face shows them. State stores a colour as its index.
@tool
extends RefCounted
class_name CandyColours

const NONE: int = -1
const COUNT: int = 4
const ALL: Array[Dictionary] = [
	{"name": "heart", "hue": "#ff3b5c"},
	{"name": "diamond", "hue": "#35a7ff"},
	{"name": "star", "hue": "#ffe23d"},
	{"name": "coin", "hue": "#ff8a1f"},
]

static func name_of(colour: int) -> String:
	return "" if colour == CandyColours.NONE else CandyColours.ALL[colour if colour >= 0 else Js.index(colour)].name

static func index_of(name: String) -> int:
	for index: int in range(CandyColours.ALL.size()):
		var colour: Dictionary = CandyColours.ALL[index]
		if colour.name == name:
			return index
	return -1
