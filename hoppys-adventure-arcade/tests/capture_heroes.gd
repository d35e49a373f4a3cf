# Generated from ts-src/tests/capture_heroes.ts. Edit that file, not this one. [bbb56f60]

## Heroes vs. Villains: each room and each villain, at the best moment of the expert bot's fights.
extends CaptureSuite

const VILLAIN_TAKES: int = 3

func before_each() -> void:
	super.before_each()
	self.route = "heroes_vs_villains"
	self.folder = "heroes-vs-villains"

func test_rooms_of_sunnyside() -> void:
	for room: String in ["1-1", "1-2", "1-3"]:
		await self.shoot_room(room)

func test_rooms_of_the_noon_express() -> void:
	for room: String in ["2-1", "2-2", "2-3"]:
		await self.shoot_room(room)

## The third is the Baron's.
func test_rooms_of_the_parasol() -> void:
	for room: String in ["3-1", "3-2"]:
		await self.shoot_room(room)

func test_piggy_banks() -> void:
	await self.shoot_villain("1-3", ["piggy_banks"], [BrawlBossBase.Pose.CAST])

func test_boiler_belle() -> void:
	await self.shoot_villain("2-3", ["boiler_belle"], [BrawlBossBase.Pose.CAST])

func test_baron_brolly() -> void:
	var poses: Array[int] = [BrawlBossBase.Pose.SHELTER, BrawlBossBase.Pose.CAST, BrawlBossBase.Pose.EXPOSED]
	await self.shoot_villain("3-3", ["baron_brolly_1", "baron_brolly_2", "baron_brolly_3"], poses)

## One name and one pose for each of its phases.
func shoot_villain(start: String, names: Array[String], poses: Array[int]) -> void:
	self.start = start
	self.arrange(func(run: BrawlArena) -> void: self.call_villain(run))
	await self.shoot_best(names, self.VILLAIN_TAKES, func(take: CaptureTake) -> void: self.duel(take, names, poses))

func call_villain(run: BrawlArena) -> void:
	run.empty_room()
	run.stand(380.0, 190.0)
	run.drop_waves()

func duel(take: CaptureTake, names: Array[String], poses: Array[int]) -> void:
	take.hold(take.bot_seed * 12, "right")
	take.play(
		func() -> bool: return not take.world.flow.is_fighting(),
		func() -> void: self.watch(take, names, poses),
	)

func watch(take: CaptureTake, names: Array[String], poses: Array[int]) -> void:
	var boss: BrawlBossBase = take.world.crowd.boss
	if boss != null:
		take.mark(names[boss.phase_index], CaptureJudge.boss(take.world, poses[boss.phase_index], 20))
