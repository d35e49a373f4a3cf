# Generated from ts-src/tests/heroes_vs_villains_assets.ts. Edit that file, not this one. [b80f9408]

## Everything that the content of Heroes vs. Villains names is there, loads, and is whole.
extends BrawlCampaignAssets

func before_each() -> void:
	self.open_campaign(BrawlTestCampaigns.of("heroes_vs_villains"))

func test_the_door_man_has_a_sheet_without_his_door() -> void:
	self.check_figure(self.actor("door_man_bare"))

func test_each_villain_has_its_poses_and_the_baron_a_core() -> void:
	var clips: String = "idle move windup leap attack cast hurt defeat"
	self.check_clips(self.actor("piggy_banks"), clips + " dash_windup dash reel block")
	self.check_clips(self.actor("boiler_belle"), clips + " dash_windup dash reel hover")
	self.check_clips(self.actor("baron_brolly_3"), "resolved")
	for boss: Dictionary in campaign.bosses:
		for phase: Dictionary in boss.phases:
			var sheet: SpriteFrames = self.actor(phase.sheet)
			self.check_figure(sheet)
			if not boss.is_final or not self.is_drawn(phase.sheet):
				continue
			self.check_clips(sheet, clips + " exposed shelter")
			var body: Rect2 = self.bounds_of(sheet, "exposed")
			for core: Vector2 in self.anchors_of(sheet, "core", "exposed"):
				self.check(body.has_point(core), "a core inside")

func test_every_effect_that_a_threat_or_a_trait_needs_is_drawn() -> void:
	var shared: SpriteFrames = self.load_sheet("res://Assets/code-city-brawl/effects.tres")
	self.check_clips(look.effects, "storm_cloud splash wind cure debris")
	self.check_cells(look.effects)
	for threat: Dictionary in campaign.threats:
		if threat.impact == "" or shared.has_animation(threat.impact):
			continue
		self.check_clips(look.effects, threat.impact)
	for picture: Texture2D in [look.portrait, look.hurt_portrait, look.knockout_stamp]:
		self.check(not picture.get_image().is_invisible(), picture.resource_path + " is painted")
