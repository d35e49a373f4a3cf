# Generated from ts-src/tests/code_city_smoke.ts. Edit that file, not this one. [91694923]

## Code City from the hub to its victory screen, with every tick shown.
extends BrawlWholeRun
class_name CodeCitySmoke

func test_the_expert_plays_from_the_hub_to_victory_and_back_to_the_menu() -> void:
	await self.play_through("code-city", ["stack_overflow", "zero_day", "grand_merge_conflict"], "git_hq")
