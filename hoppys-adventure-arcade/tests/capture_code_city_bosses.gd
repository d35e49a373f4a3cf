# Generated from ts-src/tests/capture_code_city_bosses.ts. Edit that file, not this one. [1968fa91]

## The expert bot fights each boss, without the waves before it: the slam, the hop, the run-off and the finale.
extends CaptureSuite

const TAKES: int = 8
const FINALE_TAKES: int = 4
const POSED_TICKS: int = 10
## How far from the screen's middle toward its edge a hop is clear of the rank card.
const HOP_PLACE: float = 0.55

func test_stack_overflow() -> void:
	await self.shoot_district_boss("1-3", "stack_overflow")

func test_zero_day() -> void:
	await self.shoot_district_boss("2-3", "zero_day")

func test_grand_merge_conflict() -> void:
	var names: Array[String] = ["final_exposed", "force_merge", "celebration"]
	for phase: int in range(3):
		names.append("final_phase_" + str(phase + 1))
	start = "3-3"
	await self.shoot_best(names, FINALE_TAKES, func(take: CaptureTake) -> void: self.fight_final_boss(take))

func shoot_district_boss(start: String, boss: String) -> void:
	var names: Array[String] = [boss, boss + "_hop", boss + "_run_off"]
	self.start = start
	self.arrange(func(run: BrawlArena) -> void: self.call_boss(run))
	await self.shoot_best(names, TAKES, func(take: CaptureTake) -> void: self.fight_boss(take, boss))

func call_boss(run: BrawlArena) -> void:
	run.empty_room()
	# Until the encounter's name has gone.
	run.hold(180)
	run.stand(380.0, 190.0)
	run.drop_waves()

func fight_boss(take: CaptureTake, boss: String) -> void:
	# Each take meets the boss somewhere else, and so ends somewhere else.
	take.hold(take.bot_seed * 12, "right")
	take.play(
		func() -> bool: return take.phase() == "entry",
		func() -> void: self.watch_boss(take, boss),
	)

func watch_boss(take: CaptureTake, boss: String) -> void:
	take.mark(boss, self.posing(take, BrawlBossBase.Pose.WIND_UP))
	if take.is_at("boss_down", BeatemUpContentCatalog.HOP_START_TICK + int(0.6 * BeatemUpContentCatalog.HOP_TICKS)):
		take.mark(boss + "_hop", -absf(CaptureJudge.off_centre(take.world) - HOP_PLACE))
	if take.is_at("exit", int(BeatemUpContentCatalog.RUN_OFF_TICKS / 6.0)):
		take.mark(boss + "_run_off", self.framing(take))

func fight_final_boss(take: CaptureTake) -> void:
	take.play(
		func() -> bool: return take.phase() == "epilogue",
		func() -> void: self.watch_final_boss(take),
	)

func watch_final_boss(take: CaptureTake) -> void:
	var boss: BrawlBossBase = take.world.crowd.boss
	if boss == null:
		return
	# The second phase has volleys, and no slam.
	var pose: BrawlBossBase.Pose = BrawlBossBase.Pose.CAST if boss.phase_index == 1 else BrawlBossBase.Pose.WIND_UP
	take.mark("final_phase_" + str(boss.phase_index + 1), self.posing(take, pose))
	take.mark("final_exposed", self.posing(take, BrawlBossBase.Pose.EXPOSED))
	if take.is_at("force_merge", BeatemUpContentCatalog.FORCE_MERGE_DIVE_TICK + 2):
		take.mark("force_merge", self.framing(take))
	if take.is_at("celebration", int(BeatemUpContentCatalog.CELEBRATION_TICKS / 2.0)):
		take.mark("celebration", self.framing(take))

func posing(take: CaptureTake, pose: BrawlBossBase.Pose) -> float:
	return CaptureJudge.boss(take.world, pose, POSED_TICKS)

## Best with Hoppy in the middle of the screen, clear of the boss, and below the rank card.
func framing(take: CaptureTake) -> float:
	var gap: float = minf(absf(take.hero.x - take.world.crowd.boss.x), CaptureJudge.BOSS_WIDTH_PX)
	return 2.0 * gap + 1.5 * take.hero.y - absf(take.hero.x - take.world.camera.centre())
