# Generated from ts-src/tests/candy_survival_playtest.ts. Edit that file, not this one. [e8d182c6]

extends ModePlaytest

func route() -> String:
	return "candy_survival"

func longest_ticks() -> int:
	return 11100

func judge(run: ModeRun) -> void:
	var game: CandyGame = run.game
	self.check(run.is_over(), "the match has ended")
	self.check(game.world.players[0].delivered > 0, "the expert has delivered")
	for player: CandyPlayer in game.world.players:
		self.check(player.built > 0, "seat " + str(player.seat) + " has built a candy")
	for sound: String in ["count", "go", "pickup", "blueprint", "deliver", "rush_start", "steal", "ghost", "winner"]:
		self.check(game.sound.effects.count(sound) > 0, sound + " was heard")
