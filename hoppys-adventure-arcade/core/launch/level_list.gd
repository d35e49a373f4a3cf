# Generated from ts-src/core/launch/level_list.ts. Edit that file, not this one. [01b02773]

## The levels of a game that keeps each in a file. A level is known by its file's name without the leading number, so its
## records and replays follow it when levels are added, deleted or renumbered.
@tool
extends RefCounted
class_name LevelList

const EXTENSION: String = ".tscn"
const NUMBERING: String = "0123456789_-. "

## Towner names without the extension, in the order of play.
var files: Array[String] = []
## The levels that records and replays mean by 1, 2, 3 and so on, where they name none.
var numbered: Array[String] = []

## `3_the_moat` gives `the_moat`.
static func name_of(file: String) -> String:
	var plain: String = Words.plain(file)
	var digits: int = 0
	while digits < plain.length() and LevelList.NUMBERING.contains(Words.letter_at(plain, digits)):
		digits += 1
	return plain if digits == plain.length() else plain.trim_prefix(plain.left(digits))

## `3_the_moat` gives `The Moat`.
static func title_of(file: String) -> String:
	return Words.title_case(LevelList.name_of(file))

## The place in `files` of that file, or else of the only one with its name; -1 when there is none.
static func find(file: String, files: Array[String]) -> int:
	var wanted: String = LevelList.name_of(file)
	var namesakes: Array[int] = []
	for index: int in range(files.size()):
		if files[index] == file:
			return index
		if LevelList.name_of(files[index]) == wanted:
			namesakes.append(index)
	return namesakes[0] if namesakes.size() == 1 else -1

## The places in `files` of a replay's levels, in its order, without those that are gone. With none, every place.
static func arrange(levels: Array[String], files: Array[String]) -> Array[int]:
	if levels.is_empty():
		return Array(range(files.size()), TYPE_INT, &"", null)
	var places: Array[int] = []
	for level: String in levels:
		var place: int = LevelList.find(level, files)
		if place >= 0 and not places.has(place):
			places.append(place)
	return places

## `file_names` is the sorted listing of the folder.
func add_files(file_names: Array[String]) -> void:
	for file_name: String in file_names:
		if file_name.ends_with(LevelList.EXTENSION):
			files.append(file_name.trim_suffix(LevelList.EXTENSION))

## What a level's records are kept under. Of several with one name, a numbered level has it, or else the first.
func id_of(file: String) -> String:
	var short: String = LevelList.name_of(file)
	var namesakes: Array[String] = files.filter(func(other: String) -> bool: return LevelList.name_of(other) == short)
	if namesakes.size() < 2:
		return short
	var numbered: Array[String] = namesakes.filter(func(other: String) -> bool: return self.numbered.has(other))
	var owner: Variant = Js.item(namesakes, 0) if numbered.is_empty() else Js.item(numbered, 0)
	return short if file == owner else Words.plain(file)

## The numbered levels, those that are gone too, and then any others.
func by_number() -> Array[String]:
	var files: Array[String] = []
	for level: String in numbered:
		var place: int = LevelList.find(level, self.files)
		files.append(level if place < 0 else self.files[place if place >= 0 else Js.index(place)])
	for file: String in self.files:
		if not files.has(file):
			files.append(file)
	return files

## The levels of a recorded run that names none.
func of_numbered_run(start: String) -> Array[String]:
	var files: Array[String] = self.by_number()
	return (files.slice(0, numbered.size()) as Variant) if Words.to_count(start) <= numbered.size() else files
