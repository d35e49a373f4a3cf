# Generated from ts-src/modes/beatem_up/rules/foes/enemy_attack.ts. Edit that file, not this one. [c6a9da62]

## An enemy's telegraph and strike. Its warning does the hurting; the enemy only keeps time with it.
extends RefCounted
class_name BrawlEnemyAttack

static func wind_up(world: BrawlWorld, enemy: BrawlEnemy, target: BrawlPlayer) -> void:
	var threat: Dictionary = world.campaign.threats[Js.index(BrawlCampaign.row_of(world.campaign.threats, enemy.spec.threat))]
	var is_lob: bool = enemy.spec.aim == "lob"
	# A lunge carries its area along; a blow from the spot reaches out from just behind the enemy's feet.
	var is_centred: bool = threat.sweep_px > 0 or enemy.spec.aim == "around"
	var reach_px: float = 0.0 if is_centred else threat.half_width_px - BeatemUpContentFoes.AIM_SLACK_PX
	var at_x: float = target.x if is_lob else enemy.x + enemy.facing * reach_px
	var warning: BrawlWarning = world.threats.warn(world, threat.name, at_x, target.y if is_lob else enemy.y, enemy.facing)
	if warning == null:
		return
	warning.owner_id = enemy.id
	warning.from_x = enemy.x
	warning.from_y = enemy.y
	var wall_x: float = world.encounter.within(world.camera.edge(enemy.facing, BeatemUpContentCatalog.WALL_MARGIN_PX))
	warning.limit_sweep((wall_x - enemy.x) * enemy.facing)
	enemy.enter(BrawlEnemy.State.WINDING_UP)
	enemy.tumble.stop()
	world.crowd.quiet_ticks = BeatemUpContentFoes.TELEGRAPH_GAP_TICKS

static func step(world: BrawlWorld, enemy: BrawlEnemy) -> void:
	var warning: BrawlWarning = world.threats.owned_by(enemy.id)
	if warning == null:
		if enemy.state_ticks >= BeatemUpContentFoes.STRIKE_POSE_TICKS:
			BrawlEnemyAttack.finish(enemy)
	elif enemy.state == BrawlEnemy.State.WINDING_UP:
		BrawlEnemyAttack.hold(world, enemy, warning)
	elif warning.spec.sweep_px > 0:
		enemy.x = warning.live_x()
		world.terrain.trample(world, enemy)

static func hold(world: BrawlWorld, enemy: BrawlEnemy, warning: BrawlWarning) -> void:
	if not world.camera.shows(enemy.x, 0.0):
		world.threats.call_back(enemy.id)
		enemy.enter(BrawlEnemy.State.WAITING)
		return
	if enemy.has_trait("pull"):
		BrawlEnemyAttack.pull(world, enemy, warning)
	# Warnings step after enemies, so this is the tick on which it is released.
	if warning.clock + 1 < warning.release_tick():
		return
	if warning.spec.flight_ticks > 0:
		warning.owner_id = 0
	enemy.enter(BrawlEnemy.State.STRIKING)

## Drags whoever is ahead in its lane toward the mark, more slowly than he walks.
static func pull(world: BrawlWorld, enemy: BrawlEnemy, warning: BrawlWarning) -> void:
	for player: BrawlPlayer in world.players:
		if player.hp <= 0 or (player.x - warning.x) * enemy.facing <= 0.0:
			continue
		if not player.is_near(enemy, BeatemUpContentFoes.PULL_REACH_PX, warning.spec.half_depth_px):
			continue
		world.terrain.slide(player, -enemy.facing * BeatemUpContentFoes.PULL_SPEED, 0.0)
		player.x = BrawlTeam.tethered(world, player, player.x)

static func finish(enemy: BrawlEnemy) -> void:
	enemy.rest_ticks = enemy.spec.rest_ticks + enemy.spec.recovery_ticks
	enemy.enter(BrawlEnemy.State.STUNNED if enemy.has_trait("reckless") else BrawlEnemy.State.RECOVERING)
