# Generated from ts-src/tests/hoppy_armed_assets.ts. Edit that file, not this one. [2affd132]

## The sheets of Hoppy holding each weapon: the 30-cell grid, the atlas that the game draws, and the carry icon.
extends BrawlSheetSuite

const FOLDER: String = "res://Assets/hoppy-armed/"
const WEAPONS: Dictionary = {
	"code_city": "debug_stick linter_staff api_key_whip git_branch firewall_shield refactor_hammer",
	"heroes_vs_villains": "baguette stop_sign fire_hose parking_meter bin_lid",
}
const UNARMED: Dictionary = {
	"code_city": "res://Assets/code-city-brawl-player/hoppy.tres",
	"heroes_vs_villains": "res://Assets/heroes-vs-villains-player/hoppy.tres",
}
const CLIPS: String = "hold_idle run:6 equip hurt walk_down:4 walk_up:4 step1:3 step2:3 step3:3"
const REGISTERED_CLIPS: Array[String] = ["hold_idle", "run", "walk_down", "walk_up", "equip", "hurt"]

## By campaign.
var manifests: Dictionary = {}
## By weapon.
var campaigns: Dictionary = {}
var weapons: Array[String] = []
## Held for the whole suite, so that each atlas is read once.
var sheets: Array[SpriteFrames] = []

func before_each() -> void:
	if not weapons.is_empty():
		return
	for campaign: String in WEAPONS.keys():
		manifests.set(campaign, self.read_json(FOLDER + campaign + "/manifest.json"))
		for weapon: Variant in self.listed_in(campaign).keys():
			self.add_weapon(campaign, weapon)

func test_all_eleven_weapons_have_a_sheet() -> void:
	for campaign: String in WEAPONS.keys():
		for name: String in JsText.split(WEAPONS[campaign], " "):
			self.equal(campaigns.get(name, ""), campaign, "the manifest that lists " + name)
	for weapon: String in weapons:
		self.check(ResourceLoader.exists(self.path_of(weapon, ".tres")), weapon + " is baked")

func test_every_weapon_that_a_campaign_hands_out_is_in_its_manifest() -> void:
	for campaign: BrawlCampaign in BrawlTestCampaigns.all():
		for weapon: Dictionary in campaign.weapons:
			if not self.check(self.listed_in(campaign.name).has(weapon.name), weapon.name):
				continue
			self.equal(
				self.entry(weapon.name).get("style") == "guard",
				weapon.is_guard,
				"whether " + str(weapon.name) + " is drawn as a guard",
			)

func test_each_grid_has_30_painted_cells_of_192_by_128_of_which_26_are_played() -> void:
	for manifest: Dictionary in manifests.values():
		self.equal(manifest.get("cell"), [192.0, 128.0], "the cell")
	for weapon: String in weapons:
		var grid: Image = self.picture(weapon, ".png")
		self.equal(grid.get_width() * grid.get_height(), 30 * 192 * 128, "the area of " + weapon)
		for index: int in range(30):
			var cell: Image = self.cell_of(grid, index)
			self.check(not cell.is_invisible(), weapon + " " + str(index) + " is painted")
			self.check(not self.is_cut_off(cell, Vector2i.ZERO, Vector2i(192, 128)), weapon + " " + str(index) + " fits")
		var played: Array[int] = []
		for clip: Variant in (self.entry(weapon).get("clips") as Dictionary).keys():
			for index: int in self.cells_of(weapon, clip):
				if not played.has(index):
					played.append(index)
		self.equal(played.size(), 26, "the played cells of " + weapon)

func test_each_sheet_has_every_clip_and_only_a_guard_blocks() -> void:
	for sheet: SpriteFrames in sheets:
		var weapon: String = self.name_of(sheet)
		self.check_clips(sheet, CLIPS)
		self.check_cells(sheet)
		self.equal(sheet.has_animation("block"), self.entry(weapon).get("style") == "guard", "whether " + weapon + " blocks")
		self.check(sheet.get_animation_loop("run") and not sheet.get_animation_loop("step1"), "the loops of " + weapon)
		for clip: String in sheet.get_animation_names():
			self.equal(self.cells_of(weapon, clip).size(), sheet.get_frame_count(clip), "the cells of " + weapon + " " + clip)

func test_the_pivot_is_at_72_118_between_his_feet() -> void:
	for manifest: Dictionary in manifests.values():
		self.equal(manifest.get("pivot"), [72.0, 118.0], "the pivot")
	for sheet: SpriteFrames in sheets:
		var weapon: String = self.name_of(sheet)
		self.equal(self.pivot_of(sheet), Vector2(144.0, 236.0), "the doubled pivot of " + weapon)
		self.equal(self.frame_of(sheet, "run", 0).get_size(), Vector2(384.0, 256.0), "the doubled cell of " + weapon)
		self.near(self.bounds_of(sheet, "hold_idle").end.y, 0.0, 4.0, "the feet of " + weapon)

func test_his_body_is_as_tall_as_it_is_unarmed() -> void:
	for sheet: SpriteFrames in sheets:
		var weapon: String = self.name_of(sheet)
		var unarmed: Rect2 = self.bounds_of(self.load_sheet(UNARMED[campaigns[weapon]]), "idle")
		var cell: Image = self.cell_of(self.picture(weapon, ".png"), self.cells_of(weapon, "hold_idle")[0])
		# The weapon is held out in front, so what stands over the pivot is Hoppy.
		var top: int = cell.get_region(Rect2i(32, 0, 60, 128)).get_used_rect().position.y
		self.near(118 - top, -unarmed.position.y, 3.0, "his painted height with " + weapon)
		self.near(self.height_of(sheet), 112.0, 1.0, "his stated height with " + weapon)

func test_the_tip_is_on_the_weapon_and_farthest_out_on_each_contact_frame() -> void:
	for sheet: SpriteFrames in sheets:
		var weapon: String = self.name_of(sheet)
		var grid: Image = self.picture(weapon, ".png")
		for clip: String in ["step1", "step2", "step3"]:
			var tips: Array[Vector2] = self.anchors_of(sheet, "tip", clip)
			var contact: Image = self.cell_of(grid, self.cells_of(weapon, clip)[1])
			self.check(tips[1].x > maxf(tips[0].x, tips[2].x), weapon + " " + clip + " reaches farthest on contact")
			self.check(not self.patch_at(contact, tips[1]).is_invisible(), "the tip of " + weapon + " " + clip + " is on paint")

func test_his_torso_stays_in_place_while_his_legs_cycle() -> void:
	for weapon: String in weapons:
		var grid: Image = self.picture(weapon, ".png")
		var torsos: Array = (self.entry(weapon).get("landmarks") as Dictionary).get("torso")
		for clip: String in REGISTERED_CLIPS:
			for index: int in self.cells_of(weapon, clip):
				var point: Array = Js.item(torsos, index, Js.UNDEFINED)
				var torso: Vector2 = Vector2(Js.item(point, 0, Js.UNDEFINED), Js.item(point, 1, Js.UNDEFINED))
				var paint: Color = self.patch_at(self.cell_of(grid, index), torso).get_pixel(3, 3)
				self.near(torso.x, 0.0, 1.0, "the sway of " + weapon + " " + clip)
				self.near(torso.y, -40.0, 5.0, "the bob of " + weapon + " " + clip)
				self.check(paint.a > BrawlSheetSuite.SOLID_ALPHA, "the torso of " + weapon + " " + clip + " is on paint")
		var strides: Array[int] = []
		for index: int in self.cells_of(weapon, "run"):
			var legs: int = hash(
				self.cell_of(grid, index).get_region(Rect2i(32, 96, 72, 32)).get_data(),
			)
			if not strides.has(legs):
				strides.append(legs)
		self.equal(strides.size(), 6, "the different strides of " + weapon)

func test_each_carry_icon_is_whole_and_gripped_at_its_centre() -> void:
	for weapon: String in weapons:
		var icon: Image = self.picture(weapon, "_carry.png")
		var grip: Color = icon.get_pixel(int(icon.get_width() / 2.0), int(icon.get_height() / 2.0))
		self.check(grip.a > 0.9, weapon + " is gripped on paint")
		self.check(not self.is_cut_off(icon, Vector2i.ZERO, icon.get_size()), weapon + " fits its icon")

func add_weapon(campaign: String, weapon: String) -> void:
	campaigns.set(weapon, campaign)
	weapons.append(weapon)
	sheets.append(self.load_sheet(self.path_of(weapon, ".tres")))

func path_of(weapon: String, ending: String) -> String:
	return FOLDER + str(campaigns[weapon]) + "/" + weapon + ending

func picture(weapon: String, ending: String) -> Image:
	return self.pixels_of(load(self.path_of(weapon, ending)))

func entry(weapon: String) -> Dictionary:
	return self.listed_in(campaigns[weapon]).get(weapon)

func listed_in(campaign: String) -> Dictionary:
	return (manifests[campaign] as Dictionary).get("weapons")

func cells_of(weapon: String, clip: String) -> Array[int]:
	var listed: Dictionary = (self.entry(weapon).get("clips") as Dictionary).get(clip)
	var cells: Array[int] = []
	cells.assign(Array(listed.get("cells"), TYPE_INT, &"", null))
	return cells

func cell_of(grid: Image, index: int) -> Image:
	var columns: int = int(grid.get_width() / 192.0)
	return grid.get_region(Rect2i((index % columns) * 192, int(float(index) / columns) * 128, 192, 128))

## The seven pixels square round a point that is measured from the pivot.
func patch_at(cell: Image, point: Vector2) -> Image:
	return cell.get_region(Rect2i(72 + roundi(point.x) - 3, 118 + roundi(point.y) - 3, 7, 7))
