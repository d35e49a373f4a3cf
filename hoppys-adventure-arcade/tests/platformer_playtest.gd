# Generated from ts-src/tests/platformer_playtest.ts. Edit that file, not this one. [ad4424dc]

extends ModePlaytest

func route() -> String:
	return "platformer"

func longest_ticks() -> int:
	return 36000

func judge(run: ModeRun) -> void:
	self.equal([run.simulation.result(), run.count("clear")], ["victory", 6], "the result and the levels cleared")
	for event: Dictionary in run.events:
		if event.type != "clear":
			continue
		var clear: Dictionary = event
		self.check(clear.ticks >= 45 * 60, "level " + str(clear.level) + " takes 45 s or more, not " + str(clear.ticks) + " ticks")
