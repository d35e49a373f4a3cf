# Generated from tools/runtime/godot/js_case.ts. Edit that file, not this one. [b7cb6c71]

## Upper and lower case. Godot maps one character to one, and knows nothing of its neighbours.
@tool
extends RefCounted
class_name JsCase

## Letters whose capital is several characters.
const LONG_CAPITALS: Dictionary = {
	"ß": "SS",
	"ŉ": "ʼN",
	"ǰ": "J̌",
	"ΐ": "Ϊ́",
	"ΰ": "Ϋ́",
	"և": "ԵՒ",
	"ﬀ": "FF",
	"ﬁ": "FI",
	"ﬂ": "FL",
	"ﬃ": "FFI",
	"ﬄ": "FFL",
	"ﬅ": "ST",
	"ﬆ": "ST",
}
## The first and last code of each range that holds other such letters: phonetic, ancient Greek and Armenian.
const RARE_RANGES: Array[int] = [0x1e96, 0x1e9a, 0x1f50, 0x1f56, 0x1f80, 0x1ffc, 0xfb13, 0xfb17]
## Letters that got their other case in Unicode 17, so that versions of Node disagree.
const NEW_RANGES: Array[int] = [0xa7ce, 0xa7cf, 0xa7d2, 0xa7d5, 0x16ea0, 0x16ed3]
## Apostrophes, accents and the like, which do not end a word.
const IGNORED_RANGES: Array[int] = [
	0x27, 0x27, 0x2e, 0x2e, 0x3a, 0x3a, 0x5e, 0x5e, 0x60, 0x60, 0xb7, 0xb7, 0x300, 0x36f, 0x2018, 0x2019,
]
## ASCII, dashes and quotation marks: apart from letters and the above, these end a word.
const PLAIN_RANGES: Array[int] = [0x01, 0x7f, 0xab, 0xab, 0xbb, 0xbb, 0x2010, 0x201f]
const DOTTED_CAPITAL_I: int = 0x130
const CAPITAL_SIGMA: int = 0x3a3

static func upper(text: String) -> String:
	if JsCase.is_ascii(text):
		return text.to_upper()
	var result: String = ""
	for index: int in range(len(text)):
		var code: int = text.unicode_at(index)
		if JsCase.is_within(code, JsCase.RARE_RANGES) or JsCase.is_within(code, JsCase.NEW_RANGES):
			JsCase.refuse(code)
		var letter: String = char(code)
		result += str(JsCase.LONG_CAPITALS[letter] if letter in JsCase.LONG_CAPITALS else letter.to_upper())
	return result

static func lower(text: String) -> String:
	if JsCase.is_ascii(text):
		return text.to_lower()
	var result: String = ""
	for index: int in range(len(text)):
		var code: int = text.unicode_at(index)
		if JsCase.is_within(code, JsCase.NEW_RANGES):
			JsCase.refuse(code)
		if code == JsCase.DOTTED_CAPITAL_I:
			result += "i̇"
		elif code == JsCase.CAPITAL_SIGMA and JsCase.ends_word(text, index):
			result += "ς"
		else:
			result += char(code).to_lower()
	return result

static func ends_word(text: String, index: int) -> bool:
	return JsCase.has_letter_beside(text, index, -1) and not JsCase.has_letter_beside(text, index, 1)

static func has_letter_beside(text: String, index: int, step: int) -> bool:
	var limit: int = len(text) if step > 0 else -1
	for neighbour: int in range(index + step, limit, step):
		var code: int = text.unicode_at(neighbour)
		if JsCase.is_within(code, JsCase.IGNORED_RANGES):
			continue
		var letter: String = char(code)
		if letter.to_upper() != letter.to_lower() or letter in JsCase.LONG_CAPITALS:
			return true
		if not JsCase.is_within(code, JsCase.PLAIN_RANGES):
			JsCase.refuse(JsCase.CAPITAL_SIGMA)
		return false
	return false

static func is_ascii(text: String) -> bool:
	return text.to_utf8_buffer().size() == len(text)

static func is_within(code: int, ranges: Array[int]) -> bool:
	for position: int in range(0, ranges.size(), 2):
		if code >= ranges[position] and code <= ranges[position + 1]:
			return true
	return false

static func refuse(code: int) -> void:
	push_error("Godot may not change the case of \"" + char(code) + "\" here as Node does. Write the text in both cases.")
