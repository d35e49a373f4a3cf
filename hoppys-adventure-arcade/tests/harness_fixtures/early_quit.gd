# Generated from ts-src/tests/harness_fixtures/early_quit.ts. Edit that file, not this one. [b12a4569]

extends TestSuite

func test_the_game_quits() -> void:
	self.check(not paused, "the tree runs")
	self.quit(0)
