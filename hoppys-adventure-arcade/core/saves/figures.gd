# Generated from ts-src/core/saves/figures.ts. Edit that file, not this one. [a0be5c49]

## The whole numbers that a game keeps by name beside its score: a best time, a bank of coins.
extends RefCounted
class_name Figures

const MAX: int = 2147483647
const NAME_LETTERS: String = "abcdefghijklmnopqrstuvwxyz0123456789_"

var names: Array[String] = []
var amounts: Dictionary = {}

## 0 for one that was never kept.
func amount(figure: String) -> int:
	return amounts[figure] if names.has(figure) else 0

func add(figure: String, amount: int) -> void:
	self.put(figure, self.amount(figure) + amount)

## Returns whether it is a new best.
func keep_highest(figure: String, amount: int) -> bool:
	if amount <= self.amount(figure):
		return false
	self.put(figure, amount)
	return true

## Returns whether it is a new best, as the first always is.
func keep_lowest(figure: String, amount: int) -> bool:
	if names.has(figure) and amount >= self.amount(figure):
		return false
	self.put(figure, amount)
	return true

## False when the JSON is neither absent nor an object of plain names and whole numbers.
func read(json: JsonValue) -> bool:
	if json.kind != "object":
		return not json.is_given()
	for index: int in range(json.names.size()):
		if not Figures.is_name(json.names[index]) or not json.items[index].is_whole(0, Figures.MAX):
			return false
		self.put(json.names[index], int(json.items[index].amount))
	return true

func is_empty() -> bool:
	return names.is_empty()

func to_text() -> String:
	var fields: Array[String] = []
	for figure: String in names:
		fields.append("\"" + figure + "\": " + str(amounts[figure]))
	return "{" + Words.joined(fields, ", ") + "}"

func put(figure: String, amount: int) -> void:
	if not names.has(figure):
		names.append(figure)
	amounts[figure] = clampi(amount, 0, Figures.MAX)

static func is_name(word: String) -> bool:
	return word != "" and not word.begins_with("_") and Words.is_spelt_from(word, Figures.NAME_LETTERS)
