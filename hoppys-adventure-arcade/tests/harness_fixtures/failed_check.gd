# Generated from ts-src/tests/harness_fixtures/failed_check.ts. Edit that file, not this one. [9ae026fd]

extends TestSuite

func test_wrong_values() -> void:
	self.equal(1 + 1, 3, "the sum")
	self.equal("1", 1, "the kind")
	self.near(0.6, 0.5, 0.05, "the float")

func test_the_next_case_still_runs() -> void:
	self.equal(1 + 1, 2, "the sum")
