# Generated from ts-src/modes/beatem_up/rules/hero/strike.ts. Edit that file, not this one. [f241798d]

## Finds what one of Hoppy's moves hits. Its `source` is Hoppy himself, or what he has thrown.
@tool
extends RefCounted
class_name BrawlStrike

## Tries the foes in order, then the props. True when anything was damaged. All that it reaches join `touched_ids`.
static func sweep(world: BrawlWorld, player: BrawlPlayer, source: BrawlBody, move: Dictionary, touched_ids: Array[int]) -> bool:
	var has_landed: bool = false
	for foe: BrawlFoe in world.crowd.foes():
		if touched_ids.has(foe.id) or foe.id == source.id or not foe.is_reached(source, move):
			continue
		touched_ids.append(foe.id)
		if not BrawlStrike.land(world, player, foe, move, BrawlStrike.push_way(source, foe, move)):
			continue
		if move.aim == "single":
			return true
		has_landed = true
	var reach_px: float = maxf(BrawlMoves.BACK_REACH_PX, move.reach_px)
	for prop: BrawlProp in world.terrain.props:
		if absf(prop.x - source.x) > reach_px:
			continue
		if prop.hp <= 0 or touched_ids.has(prop.id) or not BrawlStrike.covers(source, move, prop, 0.0, 0.0):
			continue
		touched_ids.append(prop.id)
		prop.take_hit(world, player, player.statuses.weaken(move.damage))
		if move.aim == "single":
			return true
		has_landed = true
	return has_landed

## False when the foe dodged or blocked the move.
static func land(world: BrawlWorld, player: BrawlPlayer, foe: BrawlFoe, move: Dictionary, way: int) -> bool:
	if foe.deflects(world, move, way):
		return false
	var bonus: int = player.perks.extra_finisher_damage if move.step == BrawlMoves.COMBO_STEPS else 0
	var damage: int = foe.damage_from(move, player.statuses.weaken(move.damage + bonus))
	foe.hp = maxi(0, foe.hp - damage)
	foe.flash_tick = world.tick
	foe.attacker_seat = player.seat
	world.events.hit(player.seat, foe.id, damage, foe.hp, move)
	world.stop_for(move.hit_stop_ticks)
	player.score.count_hit(world.crowd.gives_points(foe))
	if move.aim != "all_round":
		BrawlStrike.fill_meter(world, player)
	foe.react(world, player, move, way)
	return true

static func covers(source: BrawlBody, move: Dictionary, target: BrawlBody, extra_reach_px: float, extra_lane_px: float) -> bool:
	if absf(target.y - source.y) > move.lane_px + extra_lane_px:
		return false
	var reach_px: float = move.reach_px + extra_reach_px
	var ahead_px: float = (target.x - source.x) * source.facing
	return ahead_px <= reach_px and ahead_px >= (-reach_px if move.aim == "all_round" else -BrawlMoves.BACK_REACH_PX)

static func push_way(source: BrawlBody, foe: BrawlFoe, move: Dictionary) -> int:
	return source.side_of(foe) if move.aim == "all_round" else source.facing

static func fill_meter(world: BrawlWorld, player: BrawlPlayer) -> void:
	if player.meter >= BeatemUpContentHero.METER_FULL:
		return
	player.meter = mini(player.meter + BeatemUpContentHero.METER_PER_HIT + player.perks.extra_meter_per_hit, BeatemUpContentHero.METER_FULL)
	if player.meter == BeatemUpContentHero.METER_FULL:
		world.events.cue("meter_full", player)
