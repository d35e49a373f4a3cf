# Generated from ts-src/tests/heroes_vs_villains_smoke.ts. Edit that file, not this one. [bc1bd746]

## Heroes vs. Villains from the hub to its victory screen, with a fifth of the fighting shown.
extends BrawlWholeRun
class_name HeroesSmoke

func before_each() -> void:
	route = "heroes_vs_villains"
	shown_one_in = 5

func test_the_expert_plays_from_the_hub_to_victory_and_back_to_the_menu() -> void:
	await self.play_through("heroes-vs-villains", ["piggy_banks", "boiler_belle", "baron_brolly"], "parasol")
