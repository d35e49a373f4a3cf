# Generated from ts-src/tests/code_city_brawl_playtest.ts. Edit that file, not this one. [e50fbfc8]

## The route's playtest is `code_city_smoke`, with every tick shown.
extends CodeCitySmoke

func before_each() -> void:
	shown_one_in = 1

func passing_line() -> String:
	return "PLAYTEST OK"
