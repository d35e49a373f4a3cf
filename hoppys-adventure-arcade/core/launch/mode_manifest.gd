# Generated from ts-src/core/launch/mode_manifest.ts. Edit that file, not this one. [9fcfc5bf]

## All that the shell knows of a route. Scenes and scripts are named by path, so the hub compiles none of them.
@tool
extends RefCounted
class_name ModeManifest

const STATUSES: Array[String] = ["concept", "generated", "playable"]
const MAX_PLAYERS: int = 4

var id: String = ""
var title: String = ""
var status: String = "concept"
## What is wrong with the file, naming the field; empty when it is valid.
var problem: String = ""

## A manifest that names no orientation is portrait.
var is_portrait: bool = true
var scene_path: String = ""
## A `Simulation` made by `new(setup)`.
var rules_path: String = ""
## The scene that `--host` and `--join` open; empty in a game without LAN play.
var lobby_path: String = ""
var variants: Array[String] = []
var player_counts: Array[int] = []
## Whether its rules take `Buttons.JOIN` and `LEAVE`.
var allows_drop_in: bool = false
## Whether the assist of extra hearts means anything in it.
var has_hearts: bool = true
## The starts that are known without reading a scene. `all_starts` has the others too.
var starts: Array[String] = []
## The titles in `build.districts`, or those of its levels. `starts` holds the number of each, from 1.
var stages: Array[String] = []
## For each title in `build.districts`, the scene that it names, or ''.
var stage_scenes: Array[String] = []
## A child of a stage's root with this script is a start too: `2-1` is the first in the second stage.
var start_script: String = ""
## Whoever loads the manifest provides it.
var scenes: SceneSource = null
## A folder whose scenes are its stages. Whoever loads the manifest lists it, for `list_levels`.
var level_folder: String = ""
var levels: LevelList = LevelList.new()

## Routes that name the same cabinet share it.
var cabinet: String = ""
var cabinet_order: int = 100
var tagline: String = ""
## What the game calls a stage, as in `Level {0}`.
var stage_caption: String = ""
## The cabinet's scene; a plain cabinet stands in when there is none.
var cabinet_path: String = ""
## The menu that the cabinet opens; the game starts at once when there is none.
var menu_path: String = ""
## What that menu shows and plays while this game is chosen.
var poster_path: String = ""
var logo_path: String = ""
var music_path: String = ""
var variant_descriptions: JsonValue = JsonValue.new("missing")

func _init(json: JsonValue) -> void:
	id = Words.plain(json.field("id").text_or(""))
	var other_title: String = json.field("name").text_or("")
	title = json.field("title").text_or(other_title)
	status = Words.plain(json.field("status").text_or(""))
	self.read_build(json.field("build"))
	self.read_hub(json.field("hub"))
	if problem == "":
		problem = self.missing_field()

func is_playable() -> bool:
	return status != "concept"

func variant(id: String) -> GameVariant:
	return GameVariant.new(id, variant_descriptions.field(id))

## Replaces whatever was chosen for another game, and cannot be played in this one.
func fit(setup: RunSetup) -> void:
	if not variants.has(setup.variant):
		setup.variant = variants[0]
	if not player_counts.has(setup.players):
		setup.players = player_counts[0]
	if not self.has_start(setup.start):
		setup.start = ""

## Null when the stage names no scene, or its scene is not there.
func read_stage(index: int) -> SceneNode:
	return null if scenes == null or index >= 0 and index < stage_scenes.size() and stage_scenes[index] == "" else scenes.read(stage_scenes[index if index >= 0 else Js.index(index)])

func has_start(start: String) -> bool:
	if starts.has(start):
		return true
	for index: int in range(stage_scenes.size()):
		if not start.begins_with(str(index + 1) + "-") or stage_scenes[index] == "":
			continue
		# With no scene, the start is not what is wrong. The game names the scene as it opens.
		var root: SceneNode = self.read_stage(index)
		return root == null or self.starts_within(root, index).has(start)
	return false

## It reads every stage's scene.
func all_starts() -> Array[String]:
	var starts: Array[String] = self.starts.duplicate()
	for index: int in range(stage_scenes.size()):
		var root: SceneNode = self.read_stage(index)
		if root != null:
			for start: String in self.starts_within(root, index):
				starts.append(start)
	return starts

## `file_names` is the sorted listing of `level_folder`.
func list_levels(file_names: Array[String]) -> void:
	levels.add_files(file_names)
	stages = Array(levels.files.map(func(file: String) -> String: return LevelList.title_of(file)), TYPE_STRING, &"", null)
	starts = Array(range(stages.size()).map(func(index: int) -> String: return str(index + 1)), TYPE_STRING, &"", null)

## What each stage's records are kept under: a level's name, or else its number.
func stage_ids() -> Array[String]:
	if level_folder != "":
		return Array(levels.files.map(func(file: String) -> String: return levels.id_of(file)), TYPE_STRING, &"", null)
	return Array(range(stages.size()).map(func(index: int) -> String: return str(index + 1)), TYPE_STRING, &"", null)

func most_players() -> int:
	var most: int = 1
	for count: int in player_counts:
		most = maxi(most, count)
	return most

func starts_within(root: SceneNode, stage_index: int) -> Array[String]:
	var starts: Array[String] = []
	for child: SceneNode in root.children:
		if child.script_path != "" and child.script_path == start_script:
			starts.append(str(stage_index + 1) + "-" + str(starts.size() + 1))
	return starts

func read_build(build: JsonValue) -> void:
	is_portrait = Words.plain(build.field("orientation").text_or("")) != "landscape"
	scene_path = build.field("scene").text_or("")
	rules_path = build.field("rules").text_or("")
	lobby_path = build.field("lobby").text_or("")
	variants = self.read_names(build, "variants")
	if variants.is_empty():
		variants.append(RunSetup.CAMPAIGN)
	starts = self.read_names(build, "starts")
	for stage: JsonValue in self.read_list(build, "districts"):
		stages.append(stage.field("title").text_or(stage.text_or("")))
		stage_scenes.append(stage.field("scene").text_or(""))
		var start: String = str(stages.size())
		if not starts.has(start):
			starts.append(start)
	start_script = build.field("start_script").text_or("")
	level_folder = build.field("level_folder").text_or("")
	for level: JsonValue in self.read_list(build, "numbered_levels"):
		levels.numbered.append(level.text_or(""))
	for count: JsonValue in self.read_list(build, "players"):
		if count.is_whole(1, ModeManifest.MAX_PLAYERS):
			player_counts.append(Js.trunc(count.amount))
		else:
			problem = "build.players: must hold numbers from 1 to " + str(ModeManifest.MAX_PLAYERS)
	if player_counts.is_empty():
		player_counts.append(1)
	allows_drop_in = self.read_switch(build, "drop_in", allows_drop_in)
	has_hearts = self.read_switch(build, "hearts", has_hearts)

func read_switch(build: JsonValue, field_name: String, fallback: bool) -> bool:
	var value: JsonValue = build.field(field_name)
	if value.is_given() and value.kind != "boolean":
		problem = "build." + field_name + ": must be true or false, but is " + value.describe()
	return value.flag_or(fallback)

func read_hub(hub: JsonValue) -> void:
	cabinet = hub.field("cabinet").text_or(title)
	tagline = hub.field("tagline").text_or("")
	stage_caption = hub.field("stage").text_or("Stage") + " {0}"
	variant_descriptions = hub.field("variants")
	cabinet_path = hub.field("scene").text_or("")
	menu_path = hub.field("menu").text_or("")
	poster_path = hub.field("poster").text_or("")
	logo_path = hub.field("logo").text_or("")
	music_path = hub.field("music").text_or("")
	var order: JsonValue = hub.field("order")
	if order.is_whole(0, 1000):
		cabinet_order = Js.trunc(order.amount)
	elif order.is_given():
		problem = "hub.order: must be from 0 to 1000, but is " + order.describe()

func read_list(build: JsonValue, field_name: String) -> Array[JsonValue]:
	var list: JsonValue = build.field(field_name)
	if list.is_given() and list.kind != "list":
		problem = "build." + field_name + ": must be a list, but is " + list.describe()
	return list.items()

func read_names(build: JsonValue, field_name: String) -> Array[String]:
	var names: Array[String] = []
	for item: JsonValue in self.read_list(build, field_name):
		if item.kind == "text":
			names.append(Words.plain(item.text))
		else:
			problem = "build." + field_name + ": must hold texts, but holds " + item.describe()
	return names

func missing_field() -> String:
	if id == "":
		return "id: must name the route"
	if title == "":
		return "title: must name the game"
	if not ModeManifest.STATUSES.has(status):
		return "status: must be " + Words.choices(ModeManifest.STATUSES)
	if self.is_playable() and scene_path == "":
		return "build.scene: a game that is built needs its scene"
	if self.is_playable() and rules_path == "":
		return "build.rules: a game that is built needs its simulation"
	return ""
