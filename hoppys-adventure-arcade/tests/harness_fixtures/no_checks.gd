# Generated from ts-src/tests/harness_fixtures/no_checks.ts. Edit that file, not this one. [ca840530]

extends TestSuite

func test_nothing_is_checked() -> void:
	print("busy")
