# Generated from ts-src/tests/runner_playtest.ts. Edit that file, not this one. [b98cbc1b]

extends ModePlaytest

func route() -> String:
	return "runner"

## Any new pattern changes the track, so the bot gets enough hearts to last on any.
func before_each() -> void:
	Saves.settings.change("extra_hearts", 5)

func longest_ticks() -> int:
	return 6600

func judge(run: ModeRun) -> void:
	var game: RunnerGame = run.game
	self.check(run.count("biome") >= 3, "the bot saw three biomes in its " + str(game.world.metres()) + " m")
	self.check(run.count("power") >= 3 and game.world.coins >= 100, "it collected power-ups and coins")
	var bank: SoundBank = SoundBank.new("res://Assets/Audio/runner/effects")
	for sound: String in game.sound.effects.requests.keys():
		self.check(bank.named(sound) != null, sound + " is a sound")
