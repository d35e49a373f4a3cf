# Generated from ts-src/modes/beatem_up/rules/foes/crowd.ts. Edit that file, not this one. [ae119c3b]

## Everyone whom Hoppy has to beat in this room, in encounter order.
extends RefCounted
class_name BrawlCrowd

var enemies: Array[BrawlEnemy] = []
var boss: BrawlBossBase = null
## No enemy starts a wind-up while this is above zero.
var quiet_ticks: int = 0
## Rows of enemies that found the room at its cap, and come on as it empties.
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

## Not counting a boss.
func living_count() -> int:
	var count: int = overflow.size()
	for enemy: BrawlEnemy in enemies:
		if enemy.is_living():
			count += 1
	return count

func pays_for(foe: BrawlFoe) -> bool:
	return boss == null or foe.id == boss.id or boss.summons <= BeatemUpContentFoes.PAID_SUMMONS

## Whether there is anyone whom a blow could hurt, now or in a moment.
func has_target() -> bool:
	if self.living_count() > 0:
		return true
	return boss != null and (not boss.spec.is_final or boss.pose == BrawlBossBase.Pose.EXPOSED)

func enemy_with_id(id: int) -> BrawlEnemy:
	for enemy: BrawlEnemy in enemies:
		if enemy.id == id:
			return enemy
	return null

## How many earlier arrivals keep to the same side of Hoppy.
func place_in_line(enemy: BrawlEnemy) -> int:
	var place: int = 0
	for other: BrawlEnemy in enemies:
		if other.id == enemy.id:
			break
		if other.side == enemy.side and other.hp > 0:
			place += 1
	return place

## Brings an enemy on from beyond the screen's left (-1) or right (1) edge.
func call_in(world: BrawlWorld, name: String, side: int) -> void:
	var lane_y: float = world.dice.between(0.0, BeatemUpContentCatalog.DEPTH_PX)
	self.spawn(world, name, world.camera.edge(side, -BeatemUpContentCatalog.OFF_SCREEN_PX), lane_y)

## Null at the cap: the enemy then waits, and still holds the gate shut.
func spawn(world: BrawlWorld, name: String, at_x: float, at_y: float) -> BrawlEnemy:
	var row: int = BrawlCampaign.row_of(world.campaign.enemies, name)
	if self.is_full():
		overflow.append(row)
		return null
	var enemy: BrawlEnemy = BrawlEnemy.new(row, world.campaign.enemies[row if row >= 0 else Js.index(row)])
	enemy.id = world.new_id()
	enemy.place(at_x, at_y)
	enemy.facing = enemy.side_of(world.nearest_player(enemy))
	enemy.side = -enemy.facing
	enemies.append(enemy)
	world.events.spawn(enemy.id, enemy.spec.kind, enemy.hp)
	return enemy

func call_boss(world: BrawlWorld, name: String) -> void:
	var boss: BrawlBossBase = BrawlCrowd.make_boss(world.campaign, BrawlCampaign.row_of(world.campaign.bosses, name))
	# Those who lie defeated make way, should they fill the room.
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
func settle_boss() -> void:
	if boss != null:
		boss.settle()

func step(world: BrawlWorld) -> void:
	if quiet_ticks > 0:
		quiet_ticks -= 1
	BrawlCrowdAi.hand_out_turn(world)
	for enemy: BrawlEnemy in enemies.duplicate():
		enemy.step(world)
		if BrawlEnemyFall.is_gone(enemy):
			enemies.erase(enemy)
	BrawlCrowdAi.surround(world)
	BrawlCrowdAi.keep_apart(world)
	if not overflow.is_empty() and not self.is_full():
		var row: int = overflow[0]
		overflow.pop_front()
		self.call_in(world, world.campaign.enemies[row if row >= 0 else Js.index(row)].name, 1)
	# Last, after every blow of this tick, so that a beaten boss ends the fight in one place.
	if boss != null:
		boss.step(world)

func sync(tape: Tape, campaign: BrawlCampaign) -> void:
	if tape.is_reading:
		self.clear()
	quiet_ticks = tape.whole(quiet_ticks)
	overflow = tape.wholes(overflow)
	for index: int in range(tape.whole(enemies.size())):
		var row: int = tape.whole(0 if tape.is_reading else enemies[index].row)
		if tape.is_reading:
			enemies.append(BrawlEnemy.new(row, campaign.enemies[row if row >= 0 else Js.index(row)]))
		enemies[index].sync(tape)
	var boss_row: int = tape.whole(-1 if boss == null else boss.row)
	if tape.is_reading and boss_row >= 0:
		boss = BrawlCrowd.make_boss(campaign, boss_row)
	if boss != null:
		boss.sync(tape)

func is_full() -> bool:
	return enemies.size() + (0 if boss == null else 1) >= BeatemUpContentCatalog.MAX_ENEMIES
