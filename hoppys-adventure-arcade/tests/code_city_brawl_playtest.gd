# Generated from ts-src/tests/code_city_brawl_playtest.ts. Edit that file, not this one. [a014a970]

## The route's playtest is `code_city_smoke`.
extends CodeCitySmoke

func passing_line() -> String:
	return "PLAYTEST OK"
