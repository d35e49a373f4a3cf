# Generated from ts-src/core/words.ts. Edit that file, not this one. [f838c431]

## Reads text as people type it, and writes it into messages.
@tool
extends RefCounted
class_name Words

const LONGEST_QUOTE: int = 60
const MAX_DIGITS: int = 15

## The form in which names are compared: letter case and stray spaces never matter.
static func plain(text: String) -> String:
	return text.strip_edges().to_lower()

## `the_moat` gives `The Moat`.
static func title_case(id: String) -> String:
	var words: Array[String] = Array(range(id.get_slice_count("_")).map(func(index: int) -> String: return id.get_slice("_", index)), TYPE_STRING, &"", null)
	return " ".join(words.map(func(word: String) -> String: return word.left(1).to_upper() + word.trim_prefix(word.left(1))))

## The plain words of a text that spaces, tabs, commas or plus signs divide.
static func split_up(text: String) -> Array[String]:
	var words: Array[String] = [text]
	for divider: String in [" ", "\t", ",", "+"]:
		words = Words.divide(words, divider)
	return words

## The number that a text spells in digits, or -1.
static func to_count(text: String) -> int:
	var digits: String = text.strip_edges()
	if not digits.is_valid_int() or digits.begins_with("-") or digits.length() > Words.MAX_DIGITS:
		return -1
	return digits.to_int()

static func letter_at(text: String, index: int) -> String:
	return text.left(index + 1).trim_prefix(text.left(index))

## `9:05`.
static func clock(seconds: int) -> String:
	var rest: int = seconds % 60
	return str(floori(seconds / 60.0)) + ":" + ("0" if rest < 10 else "") + str(rest)

static func quoted(text: String) -> String:
	return "\"" + text.left(Words.LONGEST_QUOTE) + "...\"" if text.length() > Words.LONGEST_QUOTE else "\"" + text + "\""

## As a JSON file spells a name, quotes included.
static func json(text: String) -> String:
	return "\"" + text.replace("\\", "\\\\").replace("\"", "\\\"") + "\""

## `a, b or c`.
static func choices(names: Array[String]) -> String:
	var text: String = ""
	for index: int in range(names.size()):
		if index > 0:
			text += " or " if index == names.size() - 1 else ", "
		text += names[index]
	return text

static func divide(texts: Array[String], divider: String) -> Array[String]:
	var pieces: Array[String] = []
	for text: String in texts:
		for index: int in range(text.get_slice_count(divider)):
			var piece: String = Words.plain(text.get_slice(divider, index))
			if piece != "":
				pieces.append(piece)
	return pieces
