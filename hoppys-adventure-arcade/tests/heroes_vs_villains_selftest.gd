# Generated from ts-src/tests/heroes_vs_villains_selftest.ts. Edit that file, not this one. [57ff284f]

## The route's self-test is `heroes_vs_villains_logic`.
extends HeroesLogic

func passing_line() -> String:
	return "SELFTEST OK"
