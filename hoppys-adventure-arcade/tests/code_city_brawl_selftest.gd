# Generated from ts-src/tests/code_city_brawl_selftest.ts. Edit that file, not this one. [feb34421]

## The route's self-test is `code_city_logic`.
extends CodeCityLogic

func passing_line() -> String:
	return "SELFTEST OK"
