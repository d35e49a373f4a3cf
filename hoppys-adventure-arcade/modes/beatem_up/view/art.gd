# Generated from ts-src/modes/beatem_up/view/art.ts. Edit that file, not this one. [29c1fb40]

## Finds the campaign's pictures, and holds those that `BrawlArtPlan` asks for.
@tool
extends RefCounted
class_name BrawlArt

var look: BrawlLook = BrawlLook.new()
var loader: ArtLoader = ArtLoader.new()
var pack: BrawlPack = BrawlPack.new()
## Each actor's sheet, by name.
var sheet_paths: Dictionary = {}
## Hoppy's sheet with each weapon that has one.
var armed_paths: Dictionary = {}
var carry_icons: Dictionary = {}
var prop_sheets: Dictionary = {}
var boss_sheets: Array[String] = []
## What is drawn for each hand-made sheet that the loader holds.
var completed: Dictionary = {}
var planned_moment: Vector4i = Vector4i.ZERO

static func look_path(campaign: BrawlCampaign) -> String:
	return "res://scenes/beatem_up/looks/" + campaign.name + ".tres"

static func story_picture(campaign: BrawlCampaign, page: Dictionary) -> Texture2D:
	return load(BrawlArt.story_path(campaign, page))

func load_campaign(campaign: BrawlCampaign) -> void:
	look = load(BrawlArt.look_path(campaign))
	pack.read(look)
	sheet_paths = pack.sheet_paths
	loader.unbaked = Array(pack.hand_made.map(func(kind: String) -> String: return sheet_paths[kind]), TYPE_STRING, &"", null)
	for name: String in pack.prop_paths.keys():
		prop_sheets.set(name, load(pack.prop_paths[name]))
	for boss: Dictionary in campaign.bosses:
		for phase: Dictionary in boss.phases:
			boss_sheets.append(phase.sheet)

	for weapon: Dictionary in campaign.weapons:
		var stem: String = "res://Assets/hoppy-armed/" + campaign.name + "/" + str(weapon.name)
		if not ResourceLoader.exists(stem + ".tres"):
			continue
		armed_paths.set(weapon.name, stem + ".tres")
		carry_icons.set(weapon.name, load(stem + "_carry.png"))

## Releases what a new run or district does not need, and loads nothing yet. `loader.finish` loads the rest.
func begin(world: BrawlWorld) -> void:
	self.plan(world)
	loader.await_load()

## Call it once a tick. True when the plan was made anew, and so may have released sheets.
func follow(world: BrawlWorld) -> bool:
	var is_new: bool = BrawlArt.moment_of(world) != planned_moment
	if is_new:
		self.plan(world)
	loader.poll()
	return is_new

func has_sheet(kind: String) -> bool:
	return sheet_paths.has(kind)

func sheet(kind: String) -> SpriteFrames:
	var sheet: SpriteFrames = loader.fetch(sheet_paths[kind])
	if not pack.hand_made.has(kind):
		return sheet
	if not completed.has(kind):
		var height_px: float = BeatemUpViewActorsClipNames.BOSS_HEIGHT_PX if boss_sheets.has(kind) else BeatemUpViewActorsClipNames.ENEMY_HEIGHT_PX
		completed.set(kind, BrawlHandMadeSheet.new(sheet).completed(height_px))
	return completed[kind]

## The sheet that has the prop's clips: `NAME_intact`, `NAME_damaged` and `NAME_broken`.
func prop_sheet(name: String) -> SpriteFrames:
	return prop_sheets[name] if prop_sheets.has(name) else look.props

func armed_sheet(weapon: String) -> SpriteFrames:
	return loader.fetch(armed_paths[weapon]) if armed_paths.has(weapon) else null

## A foe standing. The cards have a sheet of their own, so that Training shows them without loading every foe's.
func card_picture(kind: String) -> Texture2D:
	var has_card: bool = pack.cards_path != "" and pack.drawn.has(kind)
	var cards: SpriteFrames = loader.fetch(pack.cards_path) if has_card else null
	return Sheets.icon_of(cards, kind) if cards != null and cards.has_animation(kind) else Sheets.icon_of(self.sheet(kind), "idle")

static func story_path(campaign: BrawlCampaign, page: Dictionary) -> String:
	return "res://Assets/beatemup-story/" + campaign.name + "/" + str(page.picture) + ".webp"

## The plan is made anew whenever this changes.
static func moment_of(world: BrawlWorld) -> Vector4i:
	var crowd: BrawlCrowd = world.crowd
	var stage: int = 0 if crowd.boss == null else 8 * (crowd.boss.phase_index + 1)
	if world.encounter.is_gate_open:
		stage += 1
	if crowd.enemies.is_empty():
		stage += 2
	if world.ally.state == BrawlAlly.State.AWAY:
		stage += 4
	return Vector4i(world.flow.phase, world.encounter.wave_index, world.flow.page + world.choice.cursor, stage)

func plan(world: BrawlWorld) -> void:
	var plan: BrawlArtPlan = BrawlArtPlan.new(Array(sheet_paths.keys(), TYPE_STRING, &"", null))
	plan.read(world)
	# With no other thread, a load for each card would hold up the cursor.
	if OS.has_feature("threads"):
		plan.add_likely_choice(world)
	var paths: Array[String] = Array(plan.sheets.map(func(kind: String) -> String: return sheet_paths[kind]), TYPE_STRING, &"", null)
	for weapon: String in BrawlArtPlan.weapons_of(world):
		if armed_paths.has(weapon):
			paths.append(armed_paths[weapon])
	if world.variant.is_practice() and pack.cards_path != "":
		paths.append(pack.cards_path)
	loader.want_only(Array(self.pages_of(world) + paths, TYPE_STRING, &"", null))
	for kind: String in completed.keys():
		if not plan.sheets.has(kind):
			completed.erase(kind)
	planned_moment = BrawlArt.moment_of(world)

## The story page on show, and the next.
func pages_of(world: BrawlWorld) -> Array[String]:
	var flow: BrawlStageFlow = world.flow
	if flow.phase != BrawlStageFlow.Phase.STORY and flow.phase != BrawlStageFlow.Phase.EPILOGUE:
		return []
	var pages: Array[Dictionary] = world.campaign.story if flow.phase == BrawlStageFlow.Phase.STORY else world.campaign.ending
	return Array(JsArray.slice(pages, flow.page, flow.page + 2).map(func(page: Dictionary) -> String: return BrawlArt.story_path(world.campaign, page)), TYPE_STRING, &"", null)
