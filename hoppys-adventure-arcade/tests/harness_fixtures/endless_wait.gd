# Generated from ts-src/tests/harness_fixtures/endless_wait.ts. Edit that file, not this one. [14a0ed1d]

extends TestSuite

func test_a_signal_that_never_comes() -> void:
	case_limit_seconds = 0
	self.check(not paused, "the tree runs")
	await root.close_requested
