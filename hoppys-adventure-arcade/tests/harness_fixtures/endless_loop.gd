# Generated from ts-src/tests/harness_fixtures/endless_loop.ts. Edit that file, not this one. [262f8111]

extends TestSuite

func test_a_loop_that_never_ends() -> void:
	while not paused:
		OS.delay_msec(50)
