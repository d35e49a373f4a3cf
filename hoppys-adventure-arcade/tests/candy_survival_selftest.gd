# Generated from ts-src/tests/candy_survival_selftest.ts. Edit that file, not this one. [7bfc38f1]

extends ModeSelftest

func route() -> String:
	return "candy_survival"

func test_a_ninth_tile_makes_a_candy_whose_delivery_doubles_the_speed() -> void:
	var run: ModeRun = self.rules()
	var world: CandyWorld = run.simulation
	var player: CandyPlayer = world.players[0]
	run.hold(CandySurvivalContentTuning.COUNTDOWN_TICKS)
	player.walker.put(CandyArena.cell(8, 4))
	for _tile: int in range(8):
		player.board.add(0)
	world.ground.lay(CandyArena.cell(8, 5), 0)
	run.hold(12, Buttons.DOWN)
	self.equal([player.stack, player.points()], [1, 100], "the stack and the score")
	run.hold(6, Buttons.DOWN)
	self.equal([player.stack, player.points()], [0, 188], "both, after the delivery")
	var before: int = world.beats_left
	run.hold(100)
	self.equal(before - world.beats_left, 172, "the beats in 100 ticks, 72 of them rushed")
