# Generated from ts-src/editor/districts/review.ts. Edit that file, not this one. [0ea7f545]

## What the Inspector offers in an open district, and what is wrong with it. It uses the game's own reader.
@tool
extends RefCounted
class_name DistrictReview

static func names_of(rows: Array) -> Array[String]:
	return Array(JsArray.to_sorted(rows.map(func(row: Dictionary) -> String: return row.name), func(a: String, b: String) -> int: return -1 if a < b else 1), TYPE_STRING, &"", null)

## With its rows, but no districts. Null when no manifest lists the scene.
var campaign: BrawlCampaign = null
## Null for a campaign that has no look yet.
var art: BrawlArt = null
var district: BrawlDistrictNode
var tracks: Array[String] = []

func _init(district: BrawlDistrictNode) -> void:
	var manifest: ModeManifest = BrawlTrial.manifest_of(district)
	self.district = district
	if manifest != null:
		campaign = BrawlCampaigns.blank(manifest.id)
	if campaign != null and ResourceLoader.exists(BrawlArt.look_path(campaign)):
		campaign.add_whole_roster()
		art = BrawlArt.new()
		art.load_campaign(campaign)
	for file: String in Manifests.files_in(BrawlSoundtrack.FOLDER):
		if file.ends_with(".ogg"):
			tracks.append(file.get_basename())

static func parts_of(district: Node) -> Array[BrawlPartNode]:
	var parts: Array[BrawlPartNode] = []
	for node: Node in [district] + district.find_children("*", "Node2D", true, false):
		if node is BrawlPartNode:
			parts.append(node)
	return parts

func offer_choices() -> void:
	var choices: Dictionary = {"music": tracks}
	if campaign != null:
		var roster: BrawlRoster = campaign.roster
		choices["boss"] = names_of(roster.bosses)
		choices["enemy"] = names_of(roster.enemies)
		choices["ally"] = Array([BeatemUpContentDistrictsFormat.NO_ALLY] + names_of(roster.allies), TYPE_STRING, &"", null)
		choices["prop"] = names_of(roster.props)
		choices["drop"] = Array([BeatemUpContentDistrictsFormat.RANDOM_DROP] + names_of(roster.loot), TYPE_STRING, &"", null)
		choices["item"] = names_of(roster.loot)
		choices["hazard"] = names_of(roster.hazards)
	# Rebuilding the Inspector would interrupt a slider or a text that is being edited.
	if str(choices) == str(BrawlPartNode.choices):
		return
	BrawlPartNode.choices = choices
	for part: BrawlPartNode in DistrictReview.parts_of(district):
		part.notify_property_list_changed()

func show_warnings() -> void:
	var problems: Array[Dictionary] = Array(self.scene_problems().duplicate() + self.missing_files().duplicate() + self.missing_sheets(), TYPE_DICTIONARY, &"", null)
	for part: BrawlPartNode in DistrictReview.parts_of(district):
		var path: String = str(district.get_path_to(part))
		var warnings: Array[String] = Array(problems.filter(func(problem: Dictionary) -> bool: return problem.node == path).map(func(problem: Dictionary) -> String: return problem.cause), TYPE_STRING, &"", null)
		if "\n".join(warnings) == "\n".join(part.warnings):
			continue
		part.warnings = warnings
		part.update_configuration_warnings()

func scene_problems() -> Array[Dictionary]:
	if campaign == null:
		return [{"node": ".", "cause": BrawlTrial.NOT_LISTED}]
	var reader: BrawlDistrictReader = BrawlDistrictReader.new(campaign.roster)
	reader.read(EngineScenes.describe(district), district.scene_file_path, "")
	return reader.problems

func missing_sheets() -> Array[Dictionary]:
	var problems: Array[Dictionary] = []
	for part: BrawlPartNode in DistrictReview.parts_of(district):
		if art == null or not part is BrawlSpawnNode:
			continue
		var found: Variant = null
		for row: Dictionary in campaign.roster.enemies:
			if row.name == (part as BrawlSpawnNode).enemy:
				found = row
				break
		var enemy: Variant = found
		if enemy == null or art.has_sheet(enemy.sheet):
			continue
		var cause: String = "There is no sheet \"" + str(enemy.sheet) + "\". Add one with \"npm run assets:add\", or run \"npm run assets\"."
		problems.append({"node": str(district.get_path_to(part)), "cause": cause})
	return problems

func missing_files() -> Array[Dictionary]:
	var problems: Array[Dictionary] = []
	var music: String = district.music
	if music != "" and not tracks.has(music):
		problems.append({"node": ".", "cause": "There is no track \"" + music + "\". Choose its music from the list."})
	for room: BrawlRoomNode in BrawlRoomNode.all_in(district):
		if room.backdrop == "" or ResourceLoader.exists(room.backdrop, "Texture2D"):
			continue
		problems.append({"node": str(room.name), "cause": "There is no picture " + room.backdrop + "."})
	return problems
