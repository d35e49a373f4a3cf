# Generated from ts-src/tests/runner_selftest.ts. Edit that file, not this one. [d6508ae2]

extends ModeSelftest

func route() -> String:
	return "runner"

func test_a_jump_a_slide_and_a_jump_clear_the_tutorial_obstacles_and_collect_their_coins() -> void:
	var run: ModeRun = self.rules()
	var world: RunnerWorld = run.simulation
	for move: Array[int] in [
		[150, Buttons.JUMP] as Array[int],
		[88, Buttons.DOWN] as Array[int],
		[92, Buttons.JUMP] as Array[int],
	]:
		run.hold(move[0])
		run.hold(30, Js.item(move, 1, 0))
	run.hold(30)
	self.equal([run.count("jump"), run.count("slide"), run.count("hurt")], [2, 1, 0], "the jumps, slides and hurts")
	self.check(world.coins >= 18, "he has " + str(world.coins) + " coins")
	self.equal(world.total_score(), world.metres() + 5 * world.coins, "the score")

func test_doing_nothing_loses_both_hearts() -> void:
	var run: ModeRun = self.rules()
	run.hold(400)
	self.equal([run.count("hurt"), run.simulation.result()], [2, "defeat"], "the hurts and the result")

func test_every_obstacle_has_a_picture_in_every_biome() -> void:
	var frames: SpriteFrames = load("res://Assets/runner/pieces.tres")
	for biome: Dictionary in RunnerBiomes.ALL:
		for spec: Dictionary in RunnerObstacles.ALL:
			var clip: String = str(biome.name) + "_" + str("edge" if spec.role == "pit" else spec.name)
			self.check(frames.has_animation(clip), "there is a " + clip)
