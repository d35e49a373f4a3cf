# Generated from ts-src/tests/capture_rooms.ts. Edit that file, not this one. [31e6920e]

## Each room of Code City at the best moment of the expert bot's fights in it.
extends CaptureSuite

const TAKES: int = 3
## For the picture on the README.
const COVER_TAKES: int = 12

func test_room_1_1() -> void:
	await self.shoot_room("1-1")

func test_room_1_2() -> void:
	await self.shoot_room("1-2", self.COVER_TAKES)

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
	self.start = "3-3"
	await self.shoot_best(["busiest"], 1, func(take: CaptureTake) -> void: self.seek_bustle(take))

func shoot_room(start: String, take_count: int = self.TAKES) -> void:
	var name: String = "room_" + start.replace("-", "_")
	self.start = start
	await self.shoot_best([name], take_count, func(take: CaptureTake) -> void: self.fight(take, name))

func seek_bustle(take: CaptureTake) -> void:
	take.play(
		func() -> bool: return not take.world.flow.is_fighting(),
		func() -> void: take.mark("busiest", CaptureJudge.bustle(take.world)),
	)

func fight(take: CaptureTake, name: String) -> void:
	take.play(
		func() -> bool: return take.is_room_over(),
		func() -> void: take.mark(name, CaptureJudge.blow(take.world)),
	)
