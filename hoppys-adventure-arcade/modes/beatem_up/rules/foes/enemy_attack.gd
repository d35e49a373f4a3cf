# Generated from ts-src/modes/beatem_up/rules/foes/enemy_attack.ts. Edit that file, not this one. [b4d762c8]

## An enemy's wind-up and strike. The warning deals the damage, and the enemy's state follows the warning's clock.
@tool
extends RefCounted
class_name BrawlEnemyAttack

## A lunge's area is centred on the enemy. Any other reaches forward from just behind its feet.
static func mark_offset_px(spec: Dictionary) -> float:
	var is_centred: bool = spec.attack.sweep_px > 0 or spec.aim == "around"
	return 0.0 if is_centred else spec.attack.half_width_px - BeatemUpContentFoes.AIM_SLACK_PX

static func wind_up(world: BrawlWorld, enemy: BrawlEnemy, target: BrawlPlayer) -> void:
	var threat: Dictionary = enemy.spec.attack
	var is_lob: bool = enemy.spec.aim == "lob"
	var at_x: float = target.x if is_lob else enemy.x + enemy.facing * BrawlEnemyAttack.mark_offset_px(enemy.spec)
	var warning: BrawlWarning = world.threats.warn(world, threat, at_x, target.y if is_lob else enemy.y, enemy.facing)
	if warning == null:
		return
	warning.owner_id = enemy.id
	warning.from_x = enemy.x
	warning.from_y = enemy.y
	var wall_x: float = world.encounter.within(world.camera.edge(enemy.facing, BeatemUpContentCatalog.WALL_MARGIN_PX))
	warning.limit_sweep((wall_x - enemy.x) * enemy.facing)
	enemy.enter(BrawlEnemy.State.WINDING_UP)
	enemy.tumble.stop()
	world.crowd.wind_up_delay_ticks = BeatemUpContentFoes.TELEGRAPH_GAP_TICKS

static func step(world: BrawlWorld, enemy: BrawlEnemy) -> void:
	var warning: BrawlWarning = world.threats.owned_by(enemy.id)
	if warning == null:
		if enemy.state_ticks >= BeatemUpContentFoes.STRIKE_POSE_TICKS:
			BrawlEnemyAttack.finish(enemy)
	elif enemy.state == BrawlEnemy.State.WINDING_UP:
		BrawlEnemyAttack.step_wind_up(world, enemy, warning)
	elif warning.spec.sweep_px > 0:
		enemy.x = warning.live_x()
		world.terrain.trample(world, enemy)

static func step_wind_up(world: BrawlWorld, enemy: BrawlEnemy, warning: BrawlWarning) -> void:
	if not world.camera.shows(enemy.x, 0.0):
		world.threats.cancel_owned_by(enemy.id)
		enemy.enter(BrawlEnemy.State.WAITING)
		return
	for behaviour: BrawlTrait in enemy.traits:
		behaviour.on_wind_up(world, enemy, warning)
	# Warnings step after enemies, so this is the tick on which it is released.
	if warning.clock + 1 < warning.release_tick():
		return
	if warning.spec.flight_ticks > 0:
		warning.owner_id = 0
	enemy.enter(BrawlEnemy.State.STRIKING)

static func finish(enemy: BrawlEnemy) -> void:
	enemy.rest_ticks = enemy.spec.rest_ticks + enemy.spec.recovery_ticks
	enemy.enter(BrawlEnemy.State.RECOVERING)
	for behaviour: BrawlTrait in enemy.traits:
		behaviour.on_attack_end(enemy)
