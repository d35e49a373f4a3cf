# Generated from ts-src/tests/code_city_assets.ts. Edit that file, not this one. [a97a9914]

## Everything that Code City's content names is there, loads, and is whole.
extends BrawlCampaignAssets

const PACK: String = "res://Assets/code-city-brawl/"
const FONTS: Array[String] = ["bungee", "chakra_petch", "jetbrains_mono", "lilita_one"]

func before_each() -> void:
	self.open_campaign(BrawlTestCampaigns.of("code_city_brawl"))

func test_the_linter_enforcer_has_a_sheet_without_its_armor() -> void:
	self.check_figure(self.actor("linter_enforcer_bare"))

func test_each_district_boss_has_16_frames_and_is_1_6_enforcers_tall() -> void:
	var enforcer_px: float = self.height_of(self.actor("linter_enforcer"))
	for name: String in ["stack_overflow", "zero_day"]:
		var sheet: SpriteFrames = self.actor(name)
		self.check_figure(sheet)
		if not self.is_drawn(name):
			continue
		var frames: int = 0
		for clip: String in sheet.get_animation_names():
			if not clip.ends_with("_left"):
				frames += sheet.get_frame_count(clip)
		self.equal(frames, 16, "the frames of " + name)
		self.check_clips(sheet, "idle:2 move:2 windup:2 leap:1 attack:1 dash_windup:2 dash:2 hurt:1 reel:1 defeat:2")
		if self.is_drawn("linter_enforcer"):
			self.near(self.height_of(sheet) / enforcer_px, 1.6, 0.1, name + " over the Enforcer")

func test_the_grand_merge_conflict_has_a_sheet_with_a_core_for_each_phase() -> void:
	for phase: int in range(1, 4):
		var sheet: SpriteFrames = self.actor("grand_merge_conflict_" + str(phase))
		self.check_clips(sheet, "idle move windup leap attack cast exposed hurt defeat")
		if phase == 3:
			self.check_clips(sheet, "resolved")
		self.check_figure(sheet)
		if not self.is_drawn(self.name_of(sheet)):
			continue
		var body: Rect2 = self.bounds_of(sheet, "exposed")
		for core: Vector2 in self.anchors_of(sheet, "core", "exposed"):
			self.check(body.has_point(core), "a core inside")

func test_warnings_effects_and_hud_pictures_are_drawn() -> void:
	var effects: SpriteFrames = self.pack_sheet("effects")
	self.check_clips(effects, "spark spark_big block armor_break dust landing explosion poof scanner_beam trap_snap")
	self.check_clips(effects, "swish trail sparkle star glint shadow shield_bubble core_ring debris confetti")
	self.check_cells(effects)
	self.check_clips(self.pack_sheet("warnings"), "circle circle_fill box chevron trap breach alert")
	var pictures: String = "portrait portrait_hurt heart_full heart_empty pip_full pip_empty go_arrow review_failed_stamp"
	for name: String in JsText.split(pictures + " combo_burst rank_burst plate_player plate_weapon plate_boss", " "):
		var picture: Texture2D = load(PACK + "hud/" + name + ".png")
		self.check(not picture.get_image().is_invisible(), name + " is painted")

## Scenes and scripts are read as text, so that a string which few runs reach is checked too.
func test_the_bundled_fonts_have_every_letter_of_the_game() -> void:
	var letters: Array[String] = []
	self.gather_letters("res://modes/beatem_up", letters)
	self.gather_letters("res://scenes/beatem_up", letters)
	self.check(letters.has("Z") and letters.has("!"), "the strings were found")
	for name: String in FONTS:
		var font: Font = load("res://Assets/fonts/" + name + ".tres")
		for letter: String in letters:
			self.check(font.has_char(letter.unicode_at(0)), name + " has \"" + letter + "\"")

func pack_sheet(name: String) -> SpriteFrames:
	return self.load_sheet(PACK + name + ".tres")

func gather_letters(folder: String, letters: Array[String]) -> void:
	for name: String in DirAccess.get_directories_at(folder):
		self.gather_letters(folder.path_join(name), letters)
	for name: String in DirAccess.get_files_at(folder):
		if name.get_extension() != "gd" and name.get_extension() != "tscn":
			continue
		var pieces: Array[String] = JsText.split(FileAccess.get_file_as_string(folder.path_join(name)), "\"")
		# Every second piece lies between quotes.
		for index: int in range(1, pieces.size(), 2):
			for letter: String in JsText.split((pieces.get(index) as String).strip_escapes(), ""):
				if letter != "" and not letters.has(letter):
					letters.append(letter)
