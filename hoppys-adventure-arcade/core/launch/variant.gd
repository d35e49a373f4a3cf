# Generated from ts-src/core/launch/variant.ts. Edit that file, not this one. [e62ceb03]

## A way to play a game, as its manifest describes it in `hub.variants`. Every field there is optional.
@tool
extends RefCounted
class_name GameVariant

var title: String
var note: String
## It is played in one stage, which the player picks.
var has_arena: bool
var is_recorded: bool
## The key of `Simulation.summary()` that the records show in place of the score, and its caption.
var figure: String
var figure_title: String

func _init(id: String, json: JsonValue) -> void:
	var value: JsonValue = json.field("title")
	title = value.text_or(Words.title_case(id))
	note = json.field("note").text_or("")
	has_arena = json.field("arena").flag_or(false)
	is_recorded = json.field("recorded").flag_or(true)
	figure = json.field("figure").text_or("")
	figure_title = json.field("figure_title").text_or("")
