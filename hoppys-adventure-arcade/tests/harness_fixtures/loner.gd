# Generated from ts-src/tests/harness_fixtures/loner.ts. Edit that file, not this one. [da13d761]

extends TestSuite

func test_it_passes_only_alone() -> void:
	self.require_own_engine()
	self.check(not paused, "the tree runs")
