# Generated from ts-src/tests/capture_weapons.ts. Edit that file, not this one. [d3d9ff3e]

## Each weapon on its contact frame. It is laid at Hoppy's feet, and the expert bot does the rest.
extends CaptureSuite

const TAKES: int = 4

func test_debug_stick() -> void:
	await self.shoot_weapon("debug_stick", "1-1")

func test_linter_staff() -> void:
	await self.shoot_weapon("linter_staff", "1-3")

func test_api_key_whip() -> void:
	await self.shoot_weapon("api_key_whip", "2-1")

func test_git_branch() -> void:
	await self.shoot_weapon("git_branch", "3-1")

func test_refactor_hammer() -> void:
	await self.shoot_weapon("refactor_hammer", "3-2")

## A shield's contact is a block, so Hoppy stands and waits for one.
func test_firewall_shield() -> void:
	self.start = "2-2"
	self.arrange(func(run: BrawlArena) -> void: self.equip(run, "firewall_shield"))
	var take: CaptureTake = self.take()
	take.until_event("block")
	take.hold(CaptureJudge.BLOW_TICKS)
	take.mark("weapon_firewall_shield")
	await self.shoot(take, "code-city")

func shoot_weapon(weapon: String, start: String) -> void:
	var name: String = "weapon_" + weapon
	self.start = start
	self.arrange(func(run: BrawlArena) -> void: self.equip(run, weapon))
	await self.shoot_best([name], self.TAKES, func(take: CaptureTake) -> void: self.wield(take, name))

func equip(run: BrawlArena, weapon: String) -> void:
	run.stand(600.0, 130.0)
	run.arm(weapon)

func wield(take: CaptureTake, name: String) -> void:
	take.play(
		func() -> bool: return take.is_room_over() or not take.hero.gear.is_armed(),
		func() -> void: self.watch(take, name),
	)

func watch(take: CaptureTake, name: String) -> void:
	if take.hero.gear.is_armed() and take.hero.attack.move.weapon >= 0:
		take.mark(name, CaptureJudge.blow(take.world))
