# Generated from ts-src/modes/beatem_up/view/effects/weather.ts. Edit that file, not this one. [f7c84ce2]

## What comes out of the sky: a district's wind, and the threats whose style is `rain` or `bolts`.
extends RefCounted
class_name BrawlWeather

## The screen row on which a threat's cloud hangs, just under the HUD.
const CLOUD_Y: float = 176.0
const GUST_GAP_TICKS: int = 13
const GUST_TICKS: int = 56
const DROP_TICKS: int = 12
## It spits for as long as it warns, and then pours.
const SPIT_GAP_TICKS: int = 7
const POURING_DROPS: int = 2
const BOLTS: int = 3
## A bolt's length as drawn, in screen pixels.
const BOLT_LENGTH: float = 192.0

static func add(stage: BrawlStage, world: BrawlWorld) -> void:
	var wind_speed: float = world.encounter.district(world).wind_speed
	if wind_speed != 0.0:
		BrawlWeather.blow(stage, world, -1 if wind_speed < 0.0 else 1)
	for warning: BrawlWarning in world.threats.warnings:
		if warning.spec.body == "rain":
			BrawlWeather.rain(stage.effects, warning)

## Bolts from the cloud to the far, middle and near ground, since the whole depth is struck.
static func strike(stage: BrawlStage, threat: Dictionary, at_x: float) -> void:
	for index: int in range(BrawlWeather.BOLTS):
		var share: float = (index + 0.5) / BrawlWeather.BOLTS
		var aside_px: float = (share - 0.5 if index % 2 == 0 else 0.0) * 2.0 * threat.half_width_px
		var foot: Vector2 = BrawlLens.point(at_x + aside_px, share * BeatemUpContentCatalog.DEPTH_PX)
		var length: float = foot.y - BrawlWeather.CLOUD_Y
		var bolt: BrawlParticle = stage.effects.burst(threat.projectile, Vector2(foot.x, foot.y - 0.5 * length))
		bolt.sprite.stretch = Vector2(0.9, length / BrawlWeather.BOLT_LENGTH)
		bolt.life_ticks = threat.live_ticks
		stage.effects.burst("spark_big", foot, 0.6)
	stage.camera.jolt(0.5)

## Streaks cross the street, and crowd round anyone whom the wind has hold of.
static func blow(stage: BrawlStage, world: BrawlWorld, way: int) -> void:
	var dice: RandomNumberGenerator = stage.effects.dice
	if world.tick % BrawlWeather.GUST_GAP_TICKS == 0:
		var row: float = dice.randf_range(0.35, 0.92) * BrawlLens.SCREEN_HEIGHT
		var from: Vector2 = Vector2(world.camera.edge(-way, 0.0) * BrawlLens.ZOOM - way * 100.0, row)
		var to: Vector2 = Vector2(from.x + way * 1.3 * BrawlLens.SCREEN_WIDTH, row)
		var gust: BrawlParticle = stage.effects.send("wind", from, to, BrawlWeather.GUST_TICKS, dice.randf_range(0.7, 1.1), way)
		gust.modulate = BrawlEasing.faded(0.6)
	if world.tick % 6 != 0:
		return
	for player: BrawlPlayer in world.players:
		if player.is_grounded():
			continue
		var middle: Vector2 = BrawlLens.over(player, dice.randf_range(10.0, 90.0))
		stage.effects.send("wind", Vector2(middle.x - way * 150.0, middle.y), middle, 12, 0.6, way)

static func rain(effects: BrawlEffects, warning: BrawlWarning) -> void:
	var is_pouring: bool = warning.is_live()
	if not is_pouring and warning.clock % BrawlWeather.SPIT_GAP_TICKS != 0:
		return
	for index: int in range(BrawlWeather.POURING_DROPS if is_pouring else 1):
		var at_x: float = warning.x + effects.dice.randf_range(-0.9, 0.9) * warning.spec.half_width_px
		var foot: Vector2 = BrawlLens.point(at_x, effects.dice.randf() * BeatemUpContentCatalog.DEPTH_PX)
		var cloud: Vector2 = Vector2(foot.x, BrawlWeather.CLOUD_Y + 40.0)
		var drop: BrawlParticle = effects.send(warning.spec.projectile, cloud, foot, BrawlWeather.DROP_TICKS, 0.9 if is_pouring else 0.45)
		drop.rotation = 0.5 * PI
		drop.reset_physics_interpolation()
		if is_pouring and index == 0 and warning.clock % 2 == 0:
			effects.burst("splash", foot, 0.55)
