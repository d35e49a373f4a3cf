# Generated from ts-src/tests/harness_fixtures/script_error.ts. Edit that file, not this one. [9e98eef6]

extends TestSuite

func test_reading_past_the_end() -> void:
	var lanes: Array[int] = [1]

	self.check(lanes.size() == 1, "there is one lane")

	await self.frames()

	for lane: int in range(2):
		print(lanes[lane])
