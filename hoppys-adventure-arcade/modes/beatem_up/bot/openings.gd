# Generated from ts-src/modes/beatem_up/bot/openings.ts. Edit that file, not this one. [353e54bd]

## Which kind of attack a foe is open to, judged only from what a player can see.
@tool
extends RefCounted
class_name BrawlOpenings

const KICK_REACH_PX: float = 110.0
const KICK_LANE_PX: float = 28.0

static func is_open(hero: BrawlPlayer, foe: BrawlFoe) -> bool:
	if foe is BrawlEnemy:
		return (foe as BrawlEnemy).can_be_hit()
	if foe is BrawlMiniBoss:
		return ((foe as BrawlMiniBoss).z <= 0.0 or (foe as BrawlMiniBoss).is_hovering()) and not (foe as BrawlMiniBoss).is_shielded(hero.side_of(foe))
	return false

## Added to a foe's distance when the bot picks the nearest target.
static func bias_px(hero: BrawlPlayer, foe: BrawlFoe) -> float:
	if not foe is BrawlEnemy:
		return 0.0
	var bias: float = 0.0
	for behaviour: BrawlTrait in (foe as BrawlEnemy).traits:
		bias += behaviour.bot_bias_px(foe, hero.side_of(foe))
	return bias

static func needs_kick(body: BrawlBody) -> bool:
	if body is BrawlEnemy and not (body as BrawlEnemy).is_standing():
		return false
	return body.z > BrawlMoves.HEIGHT_REACH_PX

static func needs_throw(body: BrawlBody) -> bool:
	return body is BrawlEnemy and (body as BrawlEnemy).needs_throw()

static func is_in_kicking_range(hero: BrawlPlayer, body: BrawlBody) -> bool:
	return hero.is_near(body, BrawlOpenings.KICK_REACH_PX, BrawlOpenings.KICK_LANE_PX)
