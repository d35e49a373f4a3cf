# Generated from ts-src/core/saves/figures.ts. Edit that file, not this one. [c77fef40]

## The whole numbers that a game keeps by name beside its score: a best time, a bank of coins.
@tool
extends RefCounted
class_name Figures

var figures: Array[Figure] = []
var by_key: Dictionary = {}

## 0 for a figure that was never saved.
func amount(figure_name: String) -> int:
	return self.open(figure_name).amount if self.has(figure_name) else 0

func add(figure_name: String, amount: int) -> void:
	var figure: Figure = self.open(figure_name)
	figure.unstored_sum += amount
	figure.put(figure.amount + amount)

## Returns whether it is a new best.
func keep_highest(figure_name: String, amount: int) -> bool:
	if amount <= self.amount(figure_name):
		return false
	self.keep(figure_name, amount, Figure.Kind.HIGHEST)
	return true

## Returns whether it is a new best, as the first always is.
func keep_lowest(figure_name: String, amount: int) -> bool:
	if self.has(figure_name) and amount >= self.amount(figure_name):
		return false
	self.keep(figure_name, amount, Figure.Kind.LOWEST)
	return true

## Merges in the figures on disk. It is idempotent.
func merge(stored: Figures) -> void:
	for other: Figure in stored.figures:
		self.open(other.figure_name).merge(other.amount)

func mark_stored() -> void:
	for figure: Figure in figures:
		figure.unstored_sum = 0

func rename(old_name: String, new_name: String) -> void:
	if not self.has(old_name):
		return
	var figure: Figure = self.open(old_name)
	figure.figure_name = Words.plain(new_name)
	by_key = {}
	for kept: Figure in figures:
		by_key[Figures.key_of(kept.figure_name)] = kept

## False when the JSON is neither absent nor an object of whole numbers.
func read(json: JsonValue) -> bool:
	if json.kind != "object":
		return not json.is_given()
	var names: Array[String] = json.names()
	for index: int in range(json.count):
		var value: JsonValue = json.item(index)
		if not value.is_whole(0, Figure.MAX):
			return false
		var value_2: Figure = self.open(names[index])
		value_2.put(Js.trunc(value.amount))
	return true

func is_empty() -> bool:
	return figures.is_empty()

func to_text() -> String:
	var fields: Array[String] = []
	for figure: Figure in figures:
		fields.append(Words.json(figure.figure_name) + ": " + str(figure.amount))
	return "{" + ", ".join(fields) + "}"

func keep(figure_name: String, amount: int, kind: Figure.Kind) -> void:
	var figure: Figure = self.open(figure_name)
	figure.kind = kind
	figure.put(amount)

func has(figure_name: String) -> bool:
	return JsRecord.has_key(Figures.key_of(figure_name), by_key)

func open(figure_name: String) -> Figure:
	var key: String = Figures.key_of(figure_name)
	if not JsRecord.has_key(key, by_key):
		var figure: Figure = Figure.new(Words.plain(figure_name))
		figures.append(figure)
		by_key[key] = figure
	return by_key[key]

## The leading space keeps a name such as "constructor" apart from the members of a JavaScript object.
static func key_of(figure_name: String) -> String:
	return " " + Words.plain(figure_name)
