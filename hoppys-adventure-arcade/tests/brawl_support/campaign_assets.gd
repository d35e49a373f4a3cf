# Generated from ts-src/tests/brawl_support/campaign_assets.ts. Edit that file, not this one. [78f68042]

## The cases that every campaign's art must pass. A suite calls `open_campaign` before each.
extends BrawlSheetSuite
class_name BrawlCampaignAssets

const ENEMY_CLIPS: String = "idle move windup attack hurt stunned grabbed airborne downed rising defeat"
## The clip that shows each trait.
const TRAIT_CLIPS: Dictionary = {
	"dodge": "dodge",
	"guard": "block",
	"parry": "block",
	"heal": "heal",
	"volatile": "primed",
}

var campaign: BrawlCampaign = BrawlTestCampaigns.of("code_city_brawl")
var look: BrawlLook = BrawlLook.new()
var art: BrawlArt = BrawlArt.new()

func test_hoppy_has_every_pose_with_his_paw_marked() -> void:
	var poses: SpriteFrames = look.hero
	var tricks: SpriteFrames = look.hero_moves
	self.check_clips(poses, "idle run:6 walk_down:4 walk_up:4 step1:3 step2:3 step3:3 jump:3 land pickup hurt")
	self.check_clips(poses, "knockout defeat cheer:3 force_merge:3")
	self.check_clips(tricks, "jump_kick:2 dash:4 dash_attack:3 dodge:4 dodge_recovery grab throw:3 weapon_throw:3")
	self.check_clips(tricks, "special:6")
	for clip: String in poses.get_animation_names():
		self.anchors_of(poses, "paw", clip)
	for clip: String in tricks.get_animation_names():
		self.anchors_of(tricks, "paw", clip)
	for step: int in range(1, 4):
		self.anchors_of(poses, "tip", "step" + str(step))
	self.check_figure(poses)
	self.check_cells(tricks)
	self.near(self.height_of(poses), 112.0, 1.0, "Hoppy's height")
	self.near(self.bounds_of(poses, "idle").end.y, 0.0, 4.0, "his feet, from the pivot")

func test_the_manifest_lists_every_boss_sheet_and_stand_in() -> void:
	for boss: Dictionary in campaign.bosses:
		self.check(art.has_sheet(boss.stand_in.sheet), str(boss.stand_in.sheet) + " is listed")
		for phase: Dictionary in boss.phases:
			self.check(art.has_sheet(phase.sheet), str(phase.sheet) + " is listed")

func test_every_enemy_has_its_clips_and_those_of_its_traits() -> void:
	for enemy: Dictionary in campaign.enemies:
		var names: Array[String] = [enemy.sheet, str(enemy.sheet) + BrawlArtPlan.BARE_SUFFIX]
		for name: String in names if art.has_sheet(names[1]) else ([enemy.sheet] as Array[String]):
			self.check_clips(self.actor(name), BrawlCampaignAssets.ENEMY_CLIPS)
			self.check_figure(self.actor(name))
		for name: String in enemy.traits:
			if name in BrawlCampaignAssets.TRAIT_CLIPS:
				self.check_clips(self.actor(enemy.sheet), BrawlCampaignAssets.TRAIT_CLIPS[name])

## The editor cannot work out a default that is made with `new`, so an export would store null in its place.
func test_its_look_sets_every_sheet_even_one_that_it_leaves_empty() -> void:
	var text: String = FileAccess.get_file_as_string(BrawlArt.look_path(campaign))
	for property: Dictionary in look.get_property_list():
		var name: String = property.get("name")
		if property.get("hint_string") == "SpriteFrames":
			self.check(JsText.includes(text, "\n" + name + " = "), name + " is set")

func test_every_ally_has_its_clips() -> void:
	for ally: Dictionary in campaign.allies:
		var sheet: SpriteFrames = self.actor(ally.name)
		self.check_clips(sheet, "idle move windup attack hurt defeat")
		self.check_figure(sheet)

func test_every_prop_item_weapon_and_projectile_is_drawn() -> void:
	var props: SpriteFrames = look.props
	var items: SpriteFrames = look.items
	var projectiles: SpriteFrames = look.projectiles
	for prop: Dictionary in campaign.props:
		self.check_clips(art.prop_sheet(prop.name), str(prop.name) + "_intact " + str(prop.name) + "_damaged " + str(prop.name) + "_broken")
	for item: Dictionary in BeatemUpContentItems.CONSUMABLES:
		self.check_clips(items, item.name)
	for status: Dictionary in BeatemUpContentStatuses.STATUSES:
		self.check_clips(items, status.name)
	for weapon: Dictionary in campaign.weapons:
		self.check_clips(items, weapon.name)
	for threat: Dictionary in campaign.threats:
		if threat.projectile != "":
			self.check_clips(projectiles, threat.projectile)
	self.check_cells(props)
	self.check_cells(items)
	self.check_cells(projectiles)

func test_every_district_has_a_scene_of_pictures() -> void:
	for district: Dictionary in campaign.districts:
		var street: Node = (load("res://scenes/beatem_up/scenery/" + str(district.name) + ".tscn") as PackedScene).instantiate()
		var sprites: Array[Node] = street.find_children("*", "Sprite2D", true, false)
		self.check(sprites.size() >= 3, str(district.name) + " has a sky, buildings and a road at least")
		for sprite: Node in sprites:
			self.check((sprite as Sprite2D).texture != null, str(district.name) + " " + sprite.name + " has its picture")
		street.free()

func test_every_story_picture_is_1600_by_900() -> void:
	for page: Dictionary in campaign.story:
		self.check_story_picture(page.picture)
	for page: Dictionary in campaign.ending:
		self.check_story_picture(page.picture)

func test_every_track_loads_and_each_score_has_an_intro_but_does_not_loop_as_imported() -> void:
	var names: Array[String] = []
	for district: Dictionary in campaign.districts:
		names.append(district.music)
	for boss: Dictionary in campaign.bosses:
		if not names.has(boss.music):
			names.append(boss.music)
	for name: String in names:
		var track: AudioStream = load("res://Assets/Audio/Beat'em Up/" + name + ".ogg")
		var intro_seconds: float = track.get("loop_offset")
		self.check(intro_seconds < track.get_length(), name + " loops to a point before its end")
		if not MakersAudio.is_synthesised(track):
			continue
		self.equal(track.get("loop"), false, "whether " + name + " loops")
		self.check(intro_seconds > 0.0, name + " has an intro")
		self.check(track.get_length() - intro_seconds > 20.0, "the loop of " + name + " is over 20 s long")

func test_neither_its_scene_nor_its_look_loads_the_art_of_another_campaign() -> void:
	var own: Array[String] = self.files_of(campaign)
	self.check(own.has(look.hero.resource_path), "the files were found")
	var shared: Array[String] = []
	self.gather_files("res://scenes/beatem_up/" + campaign.route + ".tscn", shared)
	for other: BrawlCampaign in BrawlTestCampaigns.all():
		if other.name == campaign.name:
			continue
		for file: String in self.files_of(other):
			self.check(not own.has(file) and not shared.has(file), file + " is left alone")

func open_campaign(campaign: BrawlCampaign) -> void:
	self.campaign = campaign
	art = BrawlArt.new()
	art.load_campaign(campaign)
	look = art.look

## The art that its look leads to.
func files_of(campaign: BrawlCampaign) -> Array[String]:
	var files: Array[String] = []
	self.gather_files(BrawlArt.look_path(campaign), files)
	return files.filter(func(file: String) -> bool: return file.begins_with("res://Assets/"))

func gather_files(path: String, files: Array[String]) -> void:
	for dependency: String in ResourceLoader.get_dependencies(path):
		var file: String = JsText.substr(dependency, dependency.find("res://"))
		if files.has(file):
			continue
		files.append(file)
		self.gather_files(file, files)

func actor(name: String) -> SpriteFrames:
	return art.sheet(name)

## Whether it is drawn in `assets-src/`. A maker's sheet need only have its clips.
func is_drawn(name: String) -> bool:
	return art.pack.drawn.has(name)

## It stands over its pivot, as tall as it says.
func check_figure(sheet: SpriteFrames) -> void:
	var name: String = self.name_of(sheet)
	if not self.check(sheet.has_animation("idle"), name + " can stand") or not self.is_drawn(name):
		return
	var body: Rect2 = self.bounds_of(sheet, "idle")
	self.check_cells(sheet)
	self.check(body.position.x < 0.0 and body.end.x > 0.0, name + " is over its pivot")
	self.check(body.end.y < 20.0, name + " is not sunk in the road")
	self.near(self.painted_height_of(sheet, "idle"), self.height_of(sheet), 2.0, "the painted height of " + name)

func check_story_picture(name: String) -> void:
	var picture: Texture2D = load("res://Assets/beatemup-story/" + campaign.name + "/" + name + ".webp")
	self.equal(picture.get_size(), Vector2(1600.0, 900.0), "the size of " + name)
