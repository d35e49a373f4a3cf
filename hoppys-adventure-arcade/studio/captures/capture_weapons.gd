# Generated from ts-src/studio/captures/capture_weapons.ts. Edit that file, not this one. [23420ee0]

## Each weapon on the contact frame of its second step, against an enemy at the very end of its reach.
extends CaptureSuite

func test_debug_stick() -> void:
	await self.strike("debug_stick", "1-3", ["cli_gremlin", "linter_enforcer", "syntax_error_sprite"])

func test_linter_staff() -> void:
	await self.strike("linter_staff", "1-2", ["syntax_error_sprite", "cli_gremlin", "linter_enforcer"])

func test_api_key_whip() -> void:
	await self.strike("api_key_whip", "2-1", ["dependency_bot", "cve_crawler", "injection_drone"])

func test_git_branch() -> void:
	await self.strike("git_branch", "3-1", ["stale_branch_zombie", "force_push_bandit", "merge_conflict_soldier"])

func test_refactor_hammer() -> void:
	await self.strike("refactor_hammer", "3-2", ["force_push_bandit", "merge_conflict_soldier", "stale_branch_zombie"])

## A shield's contact is a block, so Hoppy stands and waits for one.
func test_firewall_shield() -> void:
	start = "2-2"
	self.arrange(func(run: BrawlArena) -> void: self.equip(run, "firewall_shield"))
	self.arrange(func(run: BrawlArena) -> void: run.enemy("injection_drone", 260.0))
	self.arrange(func(run: BrawlArena) -> void: run.still("dependency_bot", -230.0, -90.0))
	var take: CaptureTake = self.take()
	take.until_event("block")
	take.until(func() -> bool: return take.hero.block_ticks <= 3)
	take.mark("weapon_firewall_shield")
	await self.shoot(take, "code-city")

## `cast` is the victim, then two bystanders.
func strike(weapon: String, start: String, cast: Array[String]) -> void:
	self.start = start
	self.arrange(func(run: BrawlArena) -> void: self.equip(run, weapon))
	self.arrange(func(run: BrawlArena) -> void: run.swing())
	self.arrange(func(run: BrawlArena) -> void: self.surround(run, cast))
	var take: CaptureTake = self.take()
	take.tap("attack")
	take.until_hit()
	take.until(func() -> bool: return take.world.hit_stop_ticks == 0)
	take.hold(CaptureJudge.FOLLOW_TICKS)
	take.mark("weapon_" + weapon)
	self.equal(take.values_of("hit", "move"), [weapon], "the blows")
	await self.shoot(take, "code-city")

func equip(run: BrawlArena, weapon: String) -> void:
	run.empty_room()
	run.stand(600.0, 160.0)
	run.arm(weapon)
	# Until the pickup's name and sparkle have gone.
	run.hold(90)

func surround(run: BrawlArena, cast: Array[String]) -> void:
	run.still(cast[0], run.hero.attack.move.reach_px - 2.0)
	run.still(cast[1], 370.0, -90.0)
	run.still(cast[2], -220.0, -60.0)
