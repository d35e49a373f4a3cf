# Generated from ts-src/modes/beatem_up/bot/openings.ts. Edit that file, not this one. [aff1761d]

## What anyone can see of how a foe has to be got at.
extends RefCounted
class_name BrawlOpenings

## A healer is worth this long a walk.
const HEALER_PX: float = 500.0
const PARRY_PX: float = 120.0
const KICK_REACH_PX: float = 110.0
const KICK_LANE_PX: float = 28.0

static func is_open(hero: BrawlPlayer, foe: BrawlFoe) -> bool:
	if foe is BrawlEnemy:
		return (foe as BrawlEnemy).can_be_hit()
	if foe is BrawlMiniBoss:
		return ((foe as BrawlMiniBoss).z <= 0.0 or (foe as BrawlMiniBoss).is_aloft()) and not (foe as BrawlMiniBoss).is_shielded(hero.side_of(foe))
	return false

## How much further away it seems, for being less worth attacking now.
static func delay_px(hero: BrawlPlayer, foe: BrawlFoe) -> float:
	if not foe is BrawlEnemy:
		return 0.0
	if (foe as BrawlEnemy).has_trait("heal"):
		return -BrawlOpenings.HEALER_PX
	return BrawlOpenings.PARRY_PX if BrawlDefence.is_parrying(foe, hero.side_of(foe)) else 0.0

static func needs_kick(body: BrawlBody) -> bool:
	if body is BrawlEnemy and not (body as BrawlEnemy).is_standing():
		return false
	return body.z > BrawlMoves.HEIGHT_REACH_PX

static func needs_throw(body: BrawlBody) -> bool:
	return body is BrawlEnemy and BrawlDefence.is_guarding(body)

static func is_in_kicking_range(hero: BrawlPlayer, body: BrawlBody) -> bool:
	return hero.is_near(body, BrawlOpenings.KICK_REACH_PX, BrawlOpenings.KICK_LANE_PX)
