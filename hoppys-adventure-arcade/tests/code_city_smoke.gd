# Generated from ts-src/tests/code_city_smoke.ts. Edit that file, not this one. [f44e45e3]

## Code City from the hub to its victory screen, with a fifth of the fighting shown.
extends BrawlWholeRun
class_name CodeCitySmoke

func before_each() -> void:
	shown_one_in = 5

func test_the_expert_plays_from_the_hub_to_victory_and_back_to_the_menu() -> void:
	await self.play_through("code-city", ["stack_overflow", "zero_day", "grand_merge_conflict"], "git_hq")
