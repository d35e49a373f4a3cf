# Generated from ts-src/studio/captures/capture_candy_survival.ts. Edit that file, not this one. [01002bb4]

## Stills of Candy Survival, with the expert in player 1's seat. Each also counts its draw calls.
extends ModeSuite

const MOST_DRAW_CALLS: int = 60

func route() -> String:
	return "candy_survival"

func test_menu() -> void:
	Navigator.open_menu(self.route())
	await self.frames(4)
	await self.still("candy-survival/menu")
	(current_scene.get_node("%HowToPlay") as Button).grab_focus()
	await self.tap_key(Key.KEY_ENTER)
	await self.still("candy-survival/how_to_play")
	self.equal(current_scene.scene_file_path, self.manifest().menu_path, "the scene")

func test_match() -> void:
	var run: ModeRun = self.scene(3)
	var game: CandyGame = run.game
	var bot: Bot = self.bot_for(run)
	run.hold(80)
	while not run.is_over() and not self.is_worth_a_picture(game.world):
		run.play(bot, 5)
	self.check(game.world.is_playing(), "the stacks are tall in mid-match")
	await self.shoot("match")
	while not run.is_over() and game.world.players[0].rush_beats == 0:
		run.play(bot, 1)
	game.roster.local_seats = [0, 1, 2, 3]
	run.play(bot, 22)
	self.check(game.world.is_rushing(), "a rush is on")
	await self.shoot("sugar_rush")
	game.roster.local_seats = [0]
	run.play(bot, 11100)
	run.hold(70)
	self.check(game.results.visible, "the results are up")
	await self.shoot("results")

## Tall stacks, no ghost, and a shower that has just landed.
func is_worth_a_picture(world: CandyWorld) -> bool:
	var candies: int = 0
	for player: CandyPlayer in world.players:
		if player.is_ghost():
			return false
		candies += player.stack
	return candies >= 11 and not world.is_rushing() and world.mekton.face_beats < 280 and world.mekton.face_beats > 220

func shoot(name: String) -> void:
	await self.frames(2)
	await self.still("candy-survival/" + name)
	var calls: int = self.draw_calls()
	print(name + ": " + str(calls) + " draw calls")
	self.check(calls <= MOST_DRAW_CALLS, name + " takes " + str(calls) + " draw calls")
