# Generated from ts-src/tests/code_city_assets.ts. Edit that file, not this one. [c94de0ee]

## Everything that Code City's content names is there, loads, and is whole.
extends BrawlSheetSuite

const PACK: String = "res://Assets/code-city-brawl/"
const HERO: String = "res://Assets/code-city-brawl-player/"
const FONTS: Array[String] = ["bungee", "chakra_petch", "jetbrains_mono", "lilita_one"]

var city: CodeCity = CodeCity.new()

func test_hoppy_has_every_pose_with_his_paw_marked() -> void:
	var poses: SpriteFrames = self.load_sheet(self.HERO + "hoppy.tres")
	var tricks: SpriteFrames = self.load_sheet(self.HERO + "hoppy_moves.tres")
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

func test_every_enemy_has_its_clips() -> void:
	var names: Array[String] = ["linter_enforcer_bare"]
	for enemy: Dictionary in self.city.enemies:
		names.append(enemy.name)
	for name: String in names:
		var sheet: SpriteFrames = self.actor(name)
		self.check_clips(sheet, "idle move windup attack hurt stunned grabbed airborne downed rising defeat")
		self.check_figure(sheet)
		self.near(self.height_of(sheet), 105.0, 40.0, "the height of " + name)
	self.check_clips(self.actor("cve_crawler"), "dodge")

func test_each_district_boss_has_16_frames_and_is_1_6_enforcers_tall() -> void:
	var enforcer_px: float = self.height_of(self.actor("linter_enforcer"))
	for name: String in ["stack_overflow", "zero_day"]:
		var sheet: SpriteFrames = self.actor(name)
		var frames: int = 0
		for clip: String in sheet.get_animation_names():
			if not clip.ends_with("_left"):
				frames += sheet.get_frame_count(clip)
		self.equal(frames, 16, "the frames of " + name)
		self.check_clips(sheet, "idle:2 move:2 windup:2 leap:1 attack:1 dash_windup:2 dash:2 hurt:1 reel:1 defeat:2")
		self.check_figure(sheet)
		self.near(self.height_of(sheet) / enforcer_px, 1.6, 0.1, name + " over the Enforcer")

func test_the_grand_merge_conflict_has_a_sheet_with_a_core_for_each_phase() -> void:
	for phase: int in range(1, 4):
		var sheet: SpriteFrames = self.actor("grand_merge_conflict_" + str(phase))
		self.check_clips(sheet, "idle move windup leap attack cast exposed hurt defeat")
		if phase == 3:
			self.check_clips(sheet, "resolved")
		self.check_figure(sheet)
		var body: Rect2 = self.bounds_of(sheet, "exposed")
		for core: Vector2 in self.anchors_of(sheet, "core", "exposed"):
			self.check(body.has_point(core), "a core inside")

func test_the_manifest_lists_every_boss_sheet_and_stand_in() -> void:
	for boss: Dictionary in self.city.bosses:
		self.check(self.listed_sheets().has(boss.stand_in), str(boss.stand_in) + " is listed")
		for phase: Dictionary in boss.phases:
			self.check(self.listed_sheets().has(phase.sheet), str(phase.sheet) + " is listed")

func test_every_ally_has_its_clips() -> void:
	for ally: Dictionary in self.city.allies:
		var sheet: SpriteFrames = self.actor(ally.name)
		self.check_clips(sheet, "idle move windup attack hurt defeat")
		self.check_figure(sheet)

func test_every_prop_item_weapon_and_projectile_is_drawn() -> void:
	var props: SpriteFrames = self.pack_sheet("props")
	var items: SpriteFrames = self.pack_sheet("items")
	var projectiles: SpriteFrames = self.pack_sheet("projectiles")
	for prop: Dictionary in self.city.props:
		self.check_clips(props, str(prop.name) + "_intact " + str(prop.name) + "_damaged " + str(prop.name) + "_broken")
	for item: Dictionary in BrawlItems.CONSUMABLES:
		self.check_clips(items, item.name)
	for status: Dictionary in BrawlItems.STATUSES:
		self.check_clips(items, status.name)
	for weapon: Dictionary in self.city.weapons:
		self.check_clips(items, weapon.name)
	for threat: Dictionary in self.city.threats:
		if threat.projectile != "":
			self.check_clips(projectiles, threat.projectile)
	self.check_cells(props)
	self.check_cells(items)
	self.check_cells(projectiles)

func test_warnings_effects_and_hud_pictures_are_drawn() -> void:
	var effects: SpriteFrames = self.pack_sheet("effects")
	self.check_clips(effects, "spark spark_big block armor_break dust landing explosion poof scanner_beam trap_snap")
	self.check_clips(effects, "swish trail sparkle star glint shadow shield_bubble core_ring debris confetti")
	self.check_cells(effects)
	self.check_clips(self.pack_sheet("warnings"), "circle circle_fill box chevron trap breach alert")
	var pictures: String = "portrait portrait_hurt heart_full heart_empty pip_full pip_empty go_arrow review_failed_stamp"
	for name: String in (pictures + " combo_burst rank_burst plate_player plate_weapon plate_boss").split(" "):
		var picture: Texture2D = load(self.PACK + "hud/" + name + ".png")
		self.check(not picture.get_image().is_invisible(), name + " is painted")

func test_every_district_has_a_scene_of_pictures() -> void:
	for district: Dictionary in self.city.districts:
		var street: Node = (load("res://scenes/beatem_up/districts/" + str(district.name) + ".tscn") as PackedScene).instantiate()
		var sprites: Array[Node] = street.find_children("*", "Sprite2D", true, false)
		self.check(sprites.size() >= 3, str(district.name) + " has a sky, buildings and a road at least")
		for sprite: Node in sprites:
			self.check((sprite as Sprite2D).texture != null, str(district.name) + " " + sprite.name + " has its picture")
		street.free()

func test_the_six_story_pictures_are_1600_by_900() -> void:
	self.equal([self.city.story.size(), self.city.ending.size()], [3, 3], "the pages")
	for page: Dictionary in self.city.story:
		self.check_story_picture(page.picture)
	for page: Dictionary in self.city.ending:
		self.check_story_picture(page.picture)

func test_the_five_tracks_have_a_loop_point_after_their_intro_but_do_not_loop_as_imported() -> void:
	var names: Array[String] = []
	for district: Dictionary in self.city.districts:
		names.append(district.music)
	for boss: Dictionary in self.city.bosses:
		if not names.has(boss.music):
			names.append(boss.music)
	self.equal(names.size(), 5, "the tracks")
	for name: String in names:
		var track: AudioStream = load("res://Assets/Audio/Beat'em Up/" + name + ".ogg")
		var intro_seconds: float = track.get("loop_offset")
		self.equal(track.get("loop"), false, "whether " + name + " loops")
		self.check(intro_seconds > 0.0, name + " has an intro")
		self.check(track.get_length() - intro_seconds > 20.0, "the loop of " + name + " is over 20 s long")

## Scenes and scripts are read as text, so that a string which few runs reach is checked too.
func test_the_bundled_fonts_have_every_letter_of_the_game() -> void:
	var letters: Array[String] = []
	self.gather_letters("res://modes/beatem_up", letters)
	self.gather_letters("res://scenes/beatem_up", letters)
	self.check(letters.has("Z") and letters.has("!"), "the strings were found")
	for name: String in self.FONTS:
		var font: Font = load("res://Assets/fonts/" + name + ".tres")
		for letter: String in letters:
			self.check(font.has_char(letter.unicode_at(0)), name + " has \"" + letter + "\"")

func listed_sheets() -> Dictionary:
	return self.read_json(self.PACK + "manifest.json").get("sheets")

func actor(name: String) -> SpriteFrames:
	return self.load_sheet((self.listed_sheets().get(name) as Dictionary).get("path"))

func pack_sheet(name: String) -> SpriteFrames:
	return self.load_sheet(self.PACK + name + ".tres")

## It stands over its pivot, as tall as it says.
func check_figure(sheet: SpriteFrames) -> void:
	var body: Rect2 = self.bounds_of(sheet, "idle")
	var name: String = self.name_of(sheet)
	self.check_cells(sheet)
	self.check(body.position.x < 0.0 and body.end.x > 0.0, name + " is over its pivot")
	self.check(body.end.y < 20.0, name + " is not sunk in the road")
	self.near(self.painted_height_of(sheet, "idle"), self.height_of(sheet), 2.0, "the painted height of " + name)

func check_story_picture(name: String) -> void:
	var picture: Texture2D = load("res://Assets/beatemup-story/code_city/" + name + ".webp")
	self.equal(picture.get_size(), Vector2(1600.0, 900.0), "the size of " + name)

func gather_letters(folder: String, letters: Array[String]) -> void:
	for name: String in DirAccess.get_directories_at(folder):
		self.gather_letters(folder.path_join(name), letters)
	for name: String in DirAccess.get_files_at(folder):
		if name.get_extension() != "gd" and name.get_extension() != "tscn":
			continue
		var pieces: PackedStringArray = FileAccess.get_file_as_string(folder.path_join(name)).split("\"")
		# Every second piece lies between quotes.
		for index: int in range(1, pieces.size(), 2):
			for letter: String in pieces.get(index).strip_escapes().split(""):
				if letter != "" and not letters.has(letter):
					letters.append(letter)
