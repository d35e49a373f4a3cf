# Generated from ts-src/studio/captures/capture_moves.ts. Edit that file, not this one. [52648c3c]

## A strip of each move, pressed button by button at enemies that stand still for it.
extends CaptureSuite

const LANE_Y: float = 170.0

func test_combo() -> void:
	var take: CaptureTake = self.face("1-1", "cli_gremlin", [80.0])
	take.tap("attack")
	take.panel("wind-up")
	self.hit(take, "jab")
	take.finish()
	take.tap("attack")
	self.hit(take, "swing")
	take.finish()
	take.tap("attack")
	self.later(take, 2, "spin")
	self.hit(take, "kick")
	self.later(take, 18, "launched")
	await self.shoot(take, "strips/combo")

func test_jump_kick() -> void:
	var take: CaptureTake = self.face("2-1", "dependency_bot", [190.0])
	take.hold(6, "right jump")
	take.panel("jump")
	take.hold(6, "right jump")
	take.hold(3, "right attack")
	take.panel("rise")
	take.hold(1, "right")
	self.hit(take, "kick")
	take.finish()
	self.later(take, 2, "stunned")
	await self.shoot(take, "strips/jump_kick")

func test_dash_attack() -> void:
	var take: CaptureTake = self.face("3-1", "force_push_bandit", [280.0])
	take.tap("right")
	take.hold(10, "right")
	take.panel("dash")
	take.until(func() -> bool: return take.world.crowd.enemies[0].x - take.hero.x < 135.0, "right")
	take.hold(3, "right attack")
	take.panel("wind-up")
	self.hit(take, "contact")
	self.later(take, 18, "popped up")
	await self.shoot(take, "strips/dash_attack")

func test_roll() -> void:
	self.arrange(func(run: BrawlArena) -> void: self.clear_floor(run, 600.0))
	self.arrange(func(run: BrawlArena) -> void: run.threat("injection_bomb"))
	start = "1-2"
	crop = self.window_at(260)
	var take: CaptureTake = self.take()
	var bomb: BrawlWarning = take.world.threats.warnings[0]
	take.until(func() -> bool: return bomb.warn_ticks - bomb.clock < BeatemUpContentHero.DODGE_SAFE_TICKS - 2)
	take.panel("warned")
	take.hold(2, "right dodge")
	take.panel("dive")
	for caption: String in ["roll", "over", "safe"]:
		self.later(take, 5, caption)
	self.later(take, 7, "recovery")
	self.equal(take.count("hurt"), 0, "the hurts")
	await self.shoot(take, "strips/roll")

func test_grab_and_throw() -> void:
	var take: CaptureTake = self.face("1-3", "cli_gremlin", [70.0, 200.0])
	take.swing(2)
	take.panel("stunned")
	take.tap("pickup")
	self.later(take, 6, "grab")
	take.tap("attack")
	self.later(take, 2, "heave")
	self.hit(take, "throw")
	self.hit(take, "collision")
	self.later(take, 8, "bowled over")
	await self.shoot(take, "strips/grab_and_throw")

func test_weapon_throw() -> void:
	self.arrange(func(run: BrawlArena) -> void: run.empty_room())
	self.arrange(func(run: BrawlArena) -> void: run.arm("debug_stick"))
	self.arrange(func(run: BrawlArena) -> void: run.hold(90))
	var take: CaptureTake = self.face("2-2", "cve_crawler", [260.0])
	take.tap("pickup")
	self.later(take, 2, "wind-up")
	take.until(func() -> bool: return not take.hero.gear.is_armed())
	self.later(take, 3, "release")
	self.later(take, 6, "in flight")
	self.hit(take, "contact")
	await self.shoot(take, "strips/weapon_throw")

func test_juggle() -> void:
	start = "1-3"
	crop = self.window_at(640)
	self.arrange(func(run: BrawlArena) -> void: self.clear_floor(run, 1010.0))
	self.arrange(func(run: BrawlArena) -> void: run.dummy())
	var take: CaptureTake = self.take()
	var enemy: BrawlEnemy = take.world.crowd.enemies[0]
	take.swing(2)
	take.tap("attack")
	self.hit(take, "launch")
	take.until_event("wall_bounce")
	self.later(take, 3, "wall bounce")
	take.until(func() -> bool: return enemy.is_reached(take.hero, BrawlMoves.SHARED[1]), "right")
	take.until(func() -> bool: return enemy.tumble.speed_z < 0.0 and enemy.z < 80.0)
	take.tap("attack")
	self.hit(take, "juggle")
	self.check(enemy.tumble.juggles > 0, "the last blow met it in the air")
	self.later(take, 12, "up again")
	await self.shoot(take, "strips/juggle")

func test_special() -> void:
	var callback: Callable = func(run: BrawlArena) -> void:
		run.hero.meter = BeatemUpContentHero.METER_FULL
	self.arrange(callback)
	var take: CaptureTake = self.face("3-3", "stale_branch_zombie", [105.0, -105.0])
	crop = self.window_at(208)
	take.panel("surrounded")
	take.tap("special")
	self.later(take, 8, "spin")
	self.hit(take, "all round")
	self.later(take, 12, "launched")
	await self.shoot(take, "strips/special")

## An empty room, but for enemies at these distances ahead.
func face(start: String, enemy: String, distances: Array[float]) -> CaptureTake:
	self.start = start
	crop = self.window_at(400)
	self.arrange(func(run: BrawlArena) -> void: self.clear_floor(run, 600.0))
	for ahead: float in distances:
		self.arrange(func(run: BrawlArena) -> void: run.still(enemy, ahead))
	var take: CaptureTake = self.take()
	take.hold(2)
	return take

## The street, without the HUD above it or the hints below.
func window_at(left: int) -> Rect2i:
	return Rect2i(left, 290, 640, 400)

func clear_floor(run: BrawlArena, x: float) -> void:
	run.empty_room()
	run.stand(x, LANE_Y)

func hit(take: CaptureTake, caption: String) -> void:
	take.until_hit()
	take.panel(caption)

func later(take: CaptureTake, ticks: int, caption: String) -> void:
	take.hold(ticks)
	take.panel(caption)
