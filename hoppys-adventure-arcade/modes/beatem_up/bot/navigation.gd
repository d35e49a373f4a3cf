# Generated from ts-src/modes/beatem_up/bot/navigation.ts. Edit that file, not this one. [8cf5f23e]

## Turns a destination into direction buttons, for every bot.
@tool
extends RefCounted
class_name BrawlNavigation

static func frame_for(way_x: int, way_y: int) -> int:
	var frame: int = 0
	if way_x != 0:
		frame += Buttons.LEFT if way_x < 0 else Buttons.RIGHT
	if way_y != 0:
		frame += Buttons.UP if way_y < 0 else Buttons.DOWN
	return frame

## The buttons that lead round any prop to within `slack_px` of a spot.
static func toward(world: BrawlWorld, hero: BrawlPlayer, goal_x: float, goal_y: float, slack_px: float) -> int:
	var off_x: float = goal_x - hero.x if absf(goal_x - hero.x) > slack_px else 0.0
	var off_y: float = goal_y - hero.y if absf(goal_y - hero.y) > slack_px else 0.0
	var detour: Dictionary = world.terrain.detour(hero, off_x, off_y)
	return BrawlNavigation.frame_for(Js.trunc(JsNumber.sign(detour.x)), Js.trunc(JsNumber.sign(detour.y)))

static func to_gate(world: BrawlWorld, hero: BrawlPlayer) -> int:
	return BrawlNavigation.toward(
		world,
		hero,
		hero.x + BeatemUpContentCatalog.SCREEN_WIDTH_PX,
		BeatemUpContentCatalog.DEPTH_PX * 0.5,
		BeatemUpContentHero.TOUCH_REACH_PX,
	)
