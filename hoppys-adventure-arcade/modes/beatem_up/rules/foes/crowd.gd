# Generated from ts-src/modes/beatem_up/rules/foes/crowd.ts. Edit that file, not this one. [56172cca]

## The enemies and the boss of this room, in the order of their arrival.
@tool
extends RefCounted
class_name BrawlCrowd

var enemies: Array[BrawlEnemy] = []
var boss: BrawlBossBase = null
## No enemy starts a wind-up while this is above zero.
var wind_up_delay_ticks: int = 0
## Rows of enemies that are waiting to spawn, because the room was at its cap.
var overflow: Array[int] = []

static func make_boss(campaign: BrawlCampaign, row: int) -> BrawlBossBase:
	if campaign.bosses[row if row >= 0 else Js.index(row)].is_final:
		return BrawlBoss.new(row, campaign.bosses[row if row >= 0 else Js.index(row)])
	return BrawlMiniBoss.new(row, campaign.bosses[row if row >= 0 else Js.index(row)])

func clear() -> void:
	enemies = []
	overflow.clear()
	boss = null

func foes() -> Array[BrawlFoe]:
	var all: Array[BrawlFoe] = []
	if boss != null:
		all.append(boss)
	for enemy: BrawlEnemy in enemies:
		all.append(enemy)
	return all

## The living enemies, including those waiting to spawn. A boss is not counted.
func living_count() -> int:
	var count: int = overflow.size()
	for enemy: BrawlEnemy in enemies:
		if enemy.hp > 0 or enemy.is_living():
			count += 1
	return count

func gives_points(foe: BrawlFoe) -> bool:
	return boss == null or foe.id == boss.id or boss.summons <= BeatemUpContentFoes.SCORING_SUMMONS

## Whether there is anyone whom a hit could hurt, now or in a moment.
func has_target() -> bool:
	if self.living_count() > 0:
		return true
	return boss != null and (not boss.spec.is_final or boss.pose == BrawlBossBase.Pose.EXPOSED)

func enemy_with_id(id: int) -> BrawlEnemy:
	for enemy: BrawlEnemy in enemies:
		if enemy.id == id:
			return enemy
	return null

## Brings an enemy on from beyond the screen's left (-1) or right (1) edge.
func call_in(world: BrawlWorld, spec: Dictionary, side: int) -> void:
	var lane_y: float = world.dice.between(0.0, BeatemUpContentCatalog.DEPTH_PX)
	self.spawn(world, spec, world.camera.edge(side, -BeatemUpContentCatalog.OFF_SCREEN_PX), lane_y)

## Null at the cap: the enemy then spawns later, and the wave waits for it.
func spawn(world: BrawlWorld, spec: Dictionary, at_x: float, at_y: float) -> BrawlEnemy:
	var row: int = JsArray.index_of(world.campaign.enemies, spec)
	if self.is_full():
		overflow.append(row)
		return null
	var enemy: BrawlEnemy = BrawlEnemy.new(row, spec)
	enemy.id = world.new_id()
	enemy.place(at_x, at_y)
	enemy.facing = enemy.side_of(world.nearest_player(enemy))
	enemy.side = -enemy.facing
	enemies.append(enemy)
	world.events.spawn(enemy.id, enemy.spec.kind, enemy.hp)
	return enemy

func call_boss(world: BrawlWorld, spec: Dictionary) -> void:
	var boss: BrawlBossBase = BrawlCrowd.make_boss(world.campaign, JsArray.index_of(world.campaign.bosses, spec))
	# Defeated enemies are removed if they fill the room.
	if self.is_full():
		enemies = []
	self.boss = boss
	boss.drop_in(world)

func dismiss_enemies(world: BrawlWorld) -> void:
	for enemy: BrawlEnemy in enemies:
		world.events.cue("vanish", enemy, enemy.spec.name)
	enemies = []
	overflow.clear()

## Keeps a beaten boss falling and animating between fights.
func step_idle_boss() -> void:
	if boss != null:
		boss.step_idle()

func step(world: BrawlWorld) -> void:
	if wind_up_delay_ticks > 0:
		wind_up_delay_ticks -= 1
	if not enemies.is_empty():
		self.step_enemies(world)
	if not overflow.is_empty() and not self.is_full():
		var row: int = overflow[0]
		overflow.pop_front()
		self.call_in(world, world.campaign.enemies[row if row >= 0 else Js.index(row)], 1)
	# The boss steps after every hit of this tick, so that its defeat ends the fight in one place.
	if boss != null:
		boss.step(world)

func sync(tape: Tape, campaign: BrawlCampaign) -> void:
	if tape.is_reading:
		self.clear()
	wind_up_delay_ticks = tape.whole(wind_up_delay_ticks)
	overflow = tape.wholes(overflow)
	for index: int in range(tape.whole(enemies.size())):
		var row: int = tape.whole(0 if tape.is_reading else enemies[index].row)
		if tape.is_reading:
			var value: Array[BrawlEnemy] = (enemies as Array[BrawlEnemy])
			value.append(BrawlEnemy.new(row, campaign.enemies[row if row >= 0 else Js.index(row)]))
		enemies[index].sync(tape)
	var boss_row: int = tape.whole(-1 if boss == null else boss.row)
	if tape.is_reading and boss_row >= 0:
		boss = BrawlCrowd.make_boss(campaign, boss_row)
	if boss != null:
		boss.sync(tape)

func step_enemies(world: BrawlWorld) -> void:
	BrawlCrowdAi.assign_turn(world)
	var approach: BrawlApproach = BrawlApproach.new(world)
	var left_x: float = approach.left_wall_x
	var right_x: float = approach.right_wall_x
	for enemy: BrawlEnemy in enemies.duplicate():
		enemy.step(world, approach)
		var at_x: float = enemy.x
		# An enemy spawns outside the room, and keeps moving in whatever its state.
		if at_x < left_x or at_x > right_x:
			enemy.x = move_toward(at_x, clampf(at_x, left_x, right_x), BeatemUpContentFoes.WALK_IN_SPEED)
		if enemy.hp <= 0 and BrawlEnemyFall.is_gone(enemy):
			enemies.erase(enemy)
	BrawlCrowdAi.surround(world)
	BrawlCrowdAi.keep_apart(world)

func is_full() -> bool:
	return enemies.size() + (0 if boss == null else 1) >= BeatemUpContentCatalog.MAX_ENEMIES
