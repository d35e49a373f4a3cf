# Generated from ts-src/tests/harness_fixtures/leaked_cycle.ts. Edit that file, not this one. [a41a2cd7]

extends TestSuite

func test_an_object_that_holds_itself() -> void:
	var loop: RefCounted = RefCounted.new()
	loop.set_meta("itself", loop)
	self.check(loop.has_meta("itself"), "it holds itself")
