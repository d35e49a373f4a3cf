# Generated from ts-src/modes/beatem_up/view/effects/weather.ts. Edit that file, not this one. [e55bb2e8]

## A district's wind, and the threats whose `body` is `rain`. A `Vector2` constant is the range of a random number.
@tool
extends RefCounted
class_name BrawlWeather

const GUST_GAP_TICKS: int = 13
const GUST_TICKS: int = 56
## A gust's height, as a share of the screen's.
const GUST_ROWS: Vector2 = Vector2(0.35, 0.92)
## A gust starts this many screen pixels off screen, and crosses this many screen widths.
const GUST_LEAD: float = 100.0
const GUST_SCREENS: float = 1.3
const GUST_SIZE: Vector2 = Vector2(0.7, 1.1)
const GUST_TINT: Color = Color(1.0, 1.0, 1.0, 0.6)
## Streaks blow at any player who is in the air.
const STREAK_GAP_TICKS: int = 6
const STREAK_TICKS: int = 12
const STREAK_HEIGHT_PX: Vector2 = Vector2(10.0, 90.0)
const STREAK_LENGTH: float = 150.0
const STREAK_SIZE: float = 0.6
## A cloud drizzles during its warning, and pours while the threat is live.
const DRIZZLE_GAP_TICKS: int = 7
const DRIZZLE_SIZE: float = 0.45
const POURING_DROPS: int = 2
const POURING_SIZE: float = 0.9
const DROP_TICKS: int = 12
## As a share of the threat's half width.
const DROP_SPREAD: Vector2 = Vector2(-0.9, 0.9)
const DROP_START_Y: float = BrawlWarningView.CLOUD_Y + 40.0

static func show(effects: BrawlEffects, world: BrawlWorld) -> void:
	var wind_speed: float = world.encounter.district(world).wind_speed
	if wind_speed != 0.0:
		BrawlWeather.show_wind(effects, world, -1 if wind_speed < 0.0 else 1)
	for warning: BrawlWarning in world.threats.warnings:
		if warning.spec.body == "rain":
			BrawlWeather.show_rain(effects, warning)

static func show_wind(effects: BrawlEffects, world: BrawlWorld, way: int) -> void:
	if world.tick % BrawlWeather.GUST_GAP_TICKS == 0 and Quality.is_high(effects.get_viewport()):
		var row: float = effects.roll(BrawlWeather.GUST_ROWS) * ScreenMetrics.PICTURE.y
		var left: float = world.camera.edge(-way, 0.0) * BrawlLens.ZOOM - way * BrawlWeather.GUST_LEAD
		var end: Vector2 = Vector2(left + way * BrawlWeather.GUST_SCREENS * ScreenMetrics.PICTURE.x, row)
		var gust: Particle = effects.emit("wind", Vector2(left, row), effects.roll(BrawlWeather.GUST_SIZE), way)
		gust.travel_to(end, BrawlWeather.GUST_TICKS)
		gust.tint = BrawlWeather.GUST_TINT
	if world.tick % BrawlWeather.STREAK_GAP_TICKS != 0:
		return
	for player: BrawlPlayer in world.players:
		if player.is_grounded():
			continue
		var end: Vector2 = BrawlLens.over(player, effects.roll(BrawlWeather.STREAK_HEIGHT_PX))
		var start: Vector2 = Vector2(end.x - way * BrawlWeather.STREAK_LENGTH, end.y)
		effects.emit("wind", start, BrawlWeather.STREAK_SIZE, way).travel_to(end, BrawlWeather.STREAK_TICKS)

static func show_rain(effects: BrawlEffects, warning: BrawlWarning) -> void:
	var is_pouring: bool = warning.is_live()
	if not is_pouring and warning.clock % BrawlWeather.DRIZZLE_GAP_TICKS != 0:
		return
	var size: float = BrawlWeather.POURING_SIZE if is_pouring else BrawlWeather.DRIZZLE_SIZE
	for index: int in range(BrawlWeather.POURING_DROPS if is_pouring else 1):
		var at_x: float = warning.x + effects.roll(BrawlWeather.DROP_SPREAD) * warning.spec.half_width_px
		var foot: Vector2 = BrawlLens.point(at_x, effects.dice.randf() * BeatemUpContentCatalog.DEPTH_PX)
		var drop: Particle = effects.emit(warning.spec.projectile, Vector2(foot.x, BrawlWeather.DROP_START_Y), size)
		drop.travel_to(foot, BrawlWeather.DROP_TICKS)
		drop.rotation = 0.5 * PI
		if is_pouring and index == 0 and warning.clock % 2 == 0:
			effects.play_on_road(BeatemUpViewEffectTable.SPLASH, foot)
