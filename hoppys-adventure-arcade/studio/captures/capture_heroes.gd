# Generated from ts-src/studio/captures/capture_heroes.ts. Edit that file, not this one. [8e219806]

## Heroes vs. Villains: each room and each villain, at the best moment of the expert bot's fights, and a pair.
extends CaptureSuite

const VILLAIN_TAKES: int = 3
const PARTNER_PAD: int = 1
const PAIR_GAP_PX: float = 110.0

func before_each() -> void:
	super.before_each()
	route = "heroes_vs_villains"
	folder = "heroes-vs-villains"

func test_rooms_of_sunnyside() -> void:
	for room: String in ["1-1", "1-2", "1-3"]:
		await self.shoot_room(room)

func test_rooms_of_the_noon_express() -> void:
	for room: String in ["2-1", "2-2", "2-3"]:
		await self.shoot_room(room)

## The third room is captured with Baron Brolly.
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

## Player 1 has the keyboard, and player 2 joins on a controller.
func test_co_op() -> void:
	start = "1-2"
	var run: BrawlSceneRun = self.open_capture_scene()
	run.tap("up")
	var hands: BrawlTestHands = BrawlTestHands.new(devices)
	hands.pad = PARTNER_PAD
	hands.take_up("d_pad")
	hands.flick_pad(JoyButton.JOY_BUTTON_BACK)
	var partner: Bot = BrawlBots.make(run.world, "expert", 1, 1)
	var callback: Callable = func() -> bool:
		hands.hold(partner.next_frame())
		return self.are_both_striking(run.world)
	run.fight_until(callback)
	await self.draw_screenshot(folder + "/co_op")

func are_both_striking(world: BrawlWorld) -> bool:
	var partner: BrawlPlayer = world.seats[1]
	if partner.state != BrawlPlayer.State.ATTACK or partner.safe_ticks > 0:
		return false
	return absf(partner.x - world.seats[0].x) > PAIR_GAP_PX and CaptureJudge.hit(world) > 10.0

## `names` and `poses` have one entry for each of the villain's phases.
func shoot_villain(start: String, names: Array[String], poses: Array[int]) -> void:
	self.start = start
	self.arrange(func(run: BrawlArena) -> void: self.call_villain(run))
	await self.shoot_best(names, VILLAIN_TAKES, func(take: CaptureTake) -> void: self.duel(take, names, poses))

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
