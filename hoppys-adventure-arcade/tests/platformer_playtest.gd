# Generated from ts-src/tests/platformer_playtest.ts. Edit that file, not this one. [2100be89]

extends ModePlaytest

func route() -> String:
	return "platformer"

func longest_ticks() -> int:
	return 36000

func judge(run: ModeRun) -> void:
	self.equal(run.simulation.result(), "victory", "the result")
	self.equal(run.count("clear"), run.setup.levels.size(), "the levels cleared")
	for event: Dictionary in run.events:
		if event.type != "clear":
			continue
		var clear: Dictionary = event
		self.check(clear.ticks >= 45 * 60, "level " + str(clear.level) + " takes 45 s or more, not " + str(clear.ticks) + " ticks")
