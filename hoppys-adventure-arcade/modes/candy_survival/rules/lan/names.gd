# Generated from ts-src/modes/candy_survival/rules/lan/names.ts. Edit that file, not this one. [00186c55]

## Players' names. A packet spells one as places in the alphabet, so no markup or control character can travel.
extends RefCounted
class_name CandyNames

const LONGEST: int = 10
const ALPHABET: String = " ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_.'!ÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÑÒÓÔÕÖØÙÚÛÜÝßàáâãäåæçèéêëìíîïñòóôõöøùúûüýÿ"
## The most of a pasted text that is searched for letters.
const LONGEST_DRAFT: int = 64

static func plain(text: String) -> String:
	return CandyNames.from_places(CandyNames.to_places(text))

static func to_places(text: String) -> Array[int]:
	var places: Array[int] = []
	for letter: String in text.strip_edges().left(CandyNames.LONGEST_DRAFT):
		var place: int = JsText.index_of(CandyNames.ALPHABET, letter)
		if place >= 0 and places.size() < CandyNames.LONGEST:
			places.append(place)
	return places

static func from_places(places: Array[int]) -> String:
	var text: String = ""
	for place: int in places:
		text += Words.letter_at(CandyNames.ALPHABET, place)
	return text.strip_edges()
