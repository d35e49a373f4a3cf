# Generated from ts-src/modes/beatem_up/rules/flow/stage_walk.ts. Edit that file, not this one. [03ae3b62]

## Hoppy's automatic walk from a defeated district boss into the next district. Props do not stop him.
@tool
extends RefCounted
class_name BrawlStageWalk

static func hop(world: BrawlWorld, clock: int) -> void:
	world.crowd.step_idle_boss()
	for player: BrawlPlayer in world.players:
		var hop_tick: int = clock - BeatemUpContentCatalog.HOP_START_TICK
		if hop_tick < 0:
			player.z = BrawlArc.arrive(player.z, 0.0, -hop_tick)
		else:
			player.z = BrawlArc.height(hop_tick, BeatemUpContentCatalog.HOP_TICKS, BeatemUpContentCatalog.HOP_HEIGHT_PX)
		player.state_ticks = clock
		BrawlStageWalk.step_clear(world, player, -hop_tick)

## Hoppy's speed is chosen so that he is off the screen before it is black.
static func run_off(world: BrawlWorld, clock: int) -> void:
	var goal: float = world.camera.right() + BeatemUpContentCatalog.OFF_SCREEN_PX + BeatemUpContentCatalog.ROOM_ENTRY_PX
	for player: BrawlPlayer in world.players:
		BrawlStageWalk.run(player, goal, BeatemUpContentCatalog.RUN_OFF_TICKS - clock + 1)

static func run_in(world: BrawlWorld, clock: int) -> void:
	for player: BrawlPlayer in world.players:
		BrawlStageWalk.run(player, BrawlStageWalk.entry_x(world, player), BeatemUpContentCatalog.ENTRY_TICKS - clock + 1)

static func entry_x(world: BrawlWorld, player: BrawlPlayer) -> float:
	return world.encounter.left() + BeatemUpContentCatalog.ROOM_ENTRY_PX - player.seat * 2.0 * BeatemUpContentCoop.ABREAST_PX

## A boss that has fallen on Hoppy would hide his pose, so he steps out in front.
static func step_clear(world: BrawlWorld, player: BrawlPlayer, ticks_left: int) -> void:
	var boss: BrawlBossBase = world.crowd.boss
	if boss == null or ticks_left <= 0 or absf(boss.x - player.x) > BeatemUpContentCatalog.FORCE_MERGE_GAP_PX:
		return
	var front_y: float = clampf(boss.y + BeatemUpContentFoes.SPACING_Y_PX, player.y, BeatemUpContentCatalog.DEPTH_PX)
	player.y = BrawlArc.arrive(player.y, front_y, ticks_left)

static func run(player: BrawlPlayer, goal_x: float, ticks_left: int) -> void:
	player.hold(BrawlPlayer.State.AUTO_RUN)
	player.facing = 1
	player.x = BrawlArc.arrive(player.x, goal_x, ticks_left)
