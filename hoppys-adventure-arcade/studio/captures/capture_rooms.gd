# Generated from ts-src/studio/captures/capture_rooms.ts. Edit that file, not this one. [8eb8a940]

## Each room of Code City at the best moment of the expert bot's fights in it.
extends CaptureSuite

const COVER_TAKES: int = 12

func test_room_1_1() -> void:
	await self.shoot_room("1-1")

## The README's picture, with chosen enemies in chosen places. The takes differ in when Hoppy strikes.
func test_room_1_2() -> void:
	start = "1-2"
	self.arrange(func(run: BrawlArena) -> void: self.gather_cast(run))
	await self.shoot_best(["room_1_2"], COVER_TAKES, func(take: CaptureTake) -> void: self.strike_twice(take))

func test_room_1_3() -> void:
	await self.shoot_room("1-3")

func test_room_2_1() -> void:
	await self.shoot_room("2-1")

func test_room_2_2() -> void:
	await self.shoot_room("2-2")

func test_room_2_3() -> void:
	await self.shoot_room("2-3")

func test_room_3_1() -> void:
	await self.shoot_room("3-1")

func test_room_3_2() -> void:
	await self.shoot_room("3-2")

func test_room_3_3() -> void:
	await self.shoot_room("3-3")

## The most foes, shots and warnings at once, for its count of draw calls.
func test_busiest() -> void:
	start = "3-3"
	await self.shoot_best(["busiest"], 1, func(take: CaptureTake) -> void: self.mark_busiest_tick(take))

## The bot earns the score and the combo first.
func gather_cast(run: BrawlArena) -> void:
	run.fight_until(func() -> bool: return run.count("wave") >= 3)
	run.finish()
	run.world.crowd.clear()
	run.world.ally.dismiss()
	run.empty_room()
	run.stand(595.0, 150.0)
	run.hero.statuses.clear()
	run.tap("right")
	run.arm("debug_stick")
	run.hold(180)
	run.world.threats.clear()
	run.still("cli_gremlin", 100.0)
	run.still("linter_enforcer", 355.0, -60.0)
	run.enemy("syntax_error_sprite", -190.0, -90.0)
	run.still("cli_gremlin", -115.0, -145.0)
	run.threat("injection_bomb", 228.0, 25.0)

func strike_twice(take: CaptureTake) -> void:
	take.hold(take.bot_seed * 4)
	take.swing()
	take.tap("attack")
	for _tick: int in range(30):
		take.hold(1)
		take.mark("room_1_2", CaptureJudge.hit(take.world))

func mark_busiest_tick(take: CaptureTake) -> void:
	take.play(
		func() -> bool: return not take.world.flow.is_fighting(),
		func() -> void: take.mark("busiest", CaptureJudge.object_count(take.world)),
	)
