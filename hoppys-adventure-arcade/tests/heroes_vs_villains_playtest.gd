# Generated from ts-src/tests/heroes_vs_villains_playtest.ts. Edit that file, not this one. [d9e791e1]

## The route's playtest is `heroes_vs_villains_smoke`, with every tick shown.
extends HeroesSmoke

func before_each() -> void:
	super.before_each()
	shown_one_in = 1

func passing_line() -> String:
	return "PLAYTEST OK"
