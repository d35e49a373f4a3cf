# Generated from ts-src/modes/beatem_up/view/art.ts. Edit that file, not this one. [9436ab6b]

## Finds and holds the campaign's pictures. A district's are loaded while the screen is black, never in a fight.
extends RefCounted
class_name BrawlArt

## Added to an armoured enemy's name, for the sheet that shows the enemy without its armour.
const BARE_SUFFIX: String = "_bare"

var look: BrawlLook = BrawlLook.new()
## The look's manifest: each actor's sheet, by name.
var sheet_paths: Dictionary = {}
## The present district's actors.
var sheets: Dictionary = {}
var armed_sheets: Dictionary = {}
var carry_icons: Dictionary = {}

static func look_path(campaign: BrawlCampaign) -> String:
	return "res://scenes/beatem_up/looks/" + campaign.name + ".tres"

static func story_picture(campaign: BrawlCampaign, page: Dictionary) -> Texture2D:
	return load("res://Assets/beatemup-story/" + campaign.name + "/" + str(page.picture) + ".webp")

static func district_scene(district: Dictionary) -> PackedScene:
	return load("res://scenes/beatem_up/districts/" + str(district.name) + ".tscn")

func load_campaign(campaign: BrawlCampaign) -> void:
	look = load(BrawlArt.look_path(campaign))
	var manifest: JsonFile = JsonFile.new(look.actors_manifest)
	if manifest.problem != "":
		push_error(look.actors_manifest + ": " + manifest.problem + ". Run \"npm run assets\".")
	var listed: JsonValue = manifest.value.field("sheets")
	for kind: String in listed.names():
		sheet_paths.set(kind, listed.field(kind).field("path").text_or(""))

	for weapon: Dictionary in campaign.weapons:
		var stem: String = "res://Assets/hoppy-armed/" + campaign.name + "/" + str(weapon.name)
		if not ResourceLoader.exists(stem + ".tres"):
			continue
		armed_sheets.set(weapon.name, load(stem + ".tres"))
		carry_icons.set(weapon.name, load(stem + "_carry.png"))

## First drops the sheets that these districts do not use, so that two districts' sheets are never held at once.
func load_districts(districts: Array[Dictionary]) -> void:
	var cast: Array[String] = []
	for district: Dictionary in districts:
		cast.append_array(self.cast_of(district))
	var drawn: Array[String] = cast.filter(func(kind: String) -> bool: return sheet_paths.has(kind))
	for kind: String in sheets.keys():
		if not drawn.has(kind):
			sheets.erase(kind)
	for kind: String in drawn:
		sheets.set(kind, load(sheet_paths[kind]))

func has_sheet(kind: String) -> bool:
	return sheets.has(kind)

func sheet(kind: String) -> SpriteFrames:
	return sheets[kind]

func cast_of(district: Dictionary) -> Array[String]:
	var kinds: Array[String] = []
	for room: Dictionary in district.rooms:
		for wave: Dictionary in room.waves:
			if wave.get("ally") != null:
				kinds.append(wave.get("ally").name)
			for enemy: Dictionary in wave.enemies:
				self.add_enemy(kinds, enemy)
	var boss: Dictionary = district.boss
	kinds.append(boss.stand_in.sheet)
	for phase: Dictionary in boss.phases:
		kinds.append(phase.sheet)
	for add: Dictionary in boss.adds:
		self.add_enemy(kinds, add)
	return kinds

func add_enemy(kinds: Array[String], enemy: Dictionary) -> void:
	if not kinds.has(enemy.sheet):
		kinds.append_array([enemy.sheet, str(enemy.sheet) + BrawlArt.BARE_SUFFIX])
	for copy: Dictionary in enemy.splits_into:
		self.add_enemy(kinds, copy)
