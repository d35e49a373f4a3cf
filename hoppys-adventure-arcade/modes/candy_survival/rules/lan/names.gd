# Generated from ts-src/modes/candy_survival/rules/lan/names.ts. Edit that file, not this one. [94aa41df]

## Players' names. A name is sent as indexes into `ALPHABET`, so it cannot carry markup or control characters.
@tool
extends RefCounted
class_name CandyNames

const MAX_LENGTH: int = 10
const ALPHABET: String = " ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_.'!ÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÑÒÓÔÕÖØÙÚÛÜÝßàáâãäåæçèéêëìíîïñòóôõöøùúûüýÿ"
## Pasted text is cut to this length before it is filtered.
const MAX_INPUT_LENGTH: int = 64

static func sanitise(text: String) -> String:
	return CandyNames.from_indexes(CandyNames.to_indexes(text))

static func to_indexes(text: String) -> Array[int]:
	var indexes: Array[int] = []
	for letter: String in text.strip_edges().left(CandyNames.MAX_INPUT_LENGTH):
		var index: int = JsText.index_of(CandyNames.ALPHABET, letter)
		if index >= 0 and indexes.size() < CandyNames.MAX_LENGTH:
			indexes.append(index)
	return indexes

static func from_indexes(indexes: Array[int]) -> String:
	var text: String = ""
	for index: int in indexes:
		text += Words.letter_at(CandyNames.ALPHABET, index)
	return text.strip_edges()
