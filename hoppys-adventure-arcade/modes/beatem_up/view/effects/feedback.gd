# Generated from ts-src/modes/beatem_up/view/effects/feedback.ts. Edit that file, not this one. [97b2608c]

## The stage's answer to each event: sparks, dust, squash, shake and pop-ups. Jolts run from 0 to 1.
extends RefCounted
class_name BrawlFeedback

## Where most blows land, and where words appear, above a body's feet.
const CHEST_PX: float = 46.0
const OVERHEAD_PX: float = 112.0
## A spark keeps this far from Hoppy's middle, in screen pixels, so that it never covers his face.
const SPARK_CLEARANCE: float = 96.0
## A swing that misses this near to a flier was meant for it.
const UNDER_FLIER_PX: Vector2 = Vector2(130.0, 46.0)
## For each way of turning a blow aside, but for a closed core, which each campaign words itself.
const ADVICE: Dictionary = {
	"too_light": "Finish the combo",
	"guard": "Grab and throw",
	"parry": "Parried",
	"shield": "Get behind",
}

static func answer(stage: BrawlStage, world: BrawlWorld, event: Dictionary) -> void:
	if event.type == "hit":
		BrawlFeedback.hit(stage, event)
	elif event.type == "hurt":
		BrawlFeedback.hurt(stage, world, stage.heroes[event.player - 1])
	elif event.type == "swing":
		stage.heroes[event.player - 1].squash = 0.06
	elif "x" in event:
		BrawlFeedback.cue(stage, world, event)

static func cue(stage: BrawlStage, world: BrawlWorld, cue: Dictionary) -> void:
	BrawlFeedback.movement(stage, cue)
	BrawlFeedback.breakage(stage, cue)
	BrawlFeedback.words(stage, world, cue)
	if cue.type == "fire":
		BrawlImpacts.show(stage, world.campaign, cue)

static func above(cue: Dictionary, height_px: float) -> Vector2:
	return BrawlLens.point(cue.x, cue.y, cue.z + height_px)

## The one whom the cue is about, or else the first.
static func hero_of(stage: BrawlStage, cue: Dictionary) -> BrawlHeroView:
	return stage.partner if cue.id == stage.partner.body.id else stage.hero

static func squash(stage: BrawlStage, id: int, amount: float) -> void:
	var actor: BrawlActorView = stage.actor_with_id(id)
	if actor != null:
		actor.squash = amount

static func hit(stage: BrawlStage, hit: Dictionary) -> void:
	var victim: BrawlActorView = stage.actor_with_id(hit.target)
	if victim == null:
		return
	var hero: BrawlHeroView = stage.heroes[hit.player - 1]
	var way: int = hero.body.side_of(victim.body)
	var is_big: bool = hit.is_heavy or hit.hp == 0
	var chest: Vector2 = BrawlLens.over(victim.body, BrawlFeedback.CHEST_PX + stage.effects.dice.randf_range(-8.0, 8.0))
	var hero_x: float = hero.position.x
	var gap: float = maxf(absf(chest.x - hero_x) - 0.2 * victim.stature(), BrawlFeedback.SPARK_CLEARANCE)
	var at: Vector2 = Vector2(hero_x + way * gap, chest.y)
	stage.effects.burst("spark_big" if is_big else "spark", at, 0.6 if is_big else 0.8, way)
	stage.effects.debris(at, victim.position.y, 3 if is_big else 1, way)
	stage.camera.jolt(0.42 if is_big else 0.16)
	victim.squash = -0.12 if is_big else -0.08

static func hurt(stage: BrawlStage, world: BrawlWorld, hero: BrawlHeroView) -> void:
	hero.hurt_tick = world.tick
	stage.effects.burst("spark_big", BrawlLens.over(hero.body, BrawlFeedback.CHEST_PX), 0.8)
	stage.camera.jolt(0.75)

static func movement(stage: BrawlStage, cue: Dictionary) -> void:
	var feet: Vector2 = BrawlLens.point(cue.x, cue.y)
	var hero: BrawlHeroView = BrawlFeedback.hero_of(stage, cue)
	match cue.type:
		"jump":
			stage.effects.scuff("landing", feet, 0.6)
			hero.squash = -0.14
			return
		"land", "bounce":
			stage.effects.scuff("landing", feet, 0.85)
			BrawlFeedback.squash(stage, cue.id, 0.16)
			if cue.type == "bounce" or cue.name == "knockout":
				stage.camera.jolt(0.2)
			return
		"dash", "dodge", "evade":
			stage.effects.scuff("dust", feet, 1.3, hero.body.facing)
			return
		"miss":
			stage.effects.burst("swish", hero.tip(), 1.0, hero.body.facing)
			return
		"grab":
			BrawlFeedback.squash(stage, cue.id, -0.15)
			return
		"wall_bounce":
			stage.effects.burst("spark", BrawlFeedback.above(cue, 0.5 * BrawlFeedback.CHEST_PX), 1.2)
			BrawlFeedback.squash(stage, cue.id, -0.25)
			stage.camera.jolt(0.4)
			return
		"boss_land":
			stage.effects.scuff("landing", feet, 2.4)
			stage.effects.debris(feet, feet.y, 6, 0)
			BrawlFeedback.squash(stage, cue.id, 0.18)
			stage.camera.jolt(0.8)
			return

static func breakage(stage: BrawlStage, cue: Dictionary) -> void:
	var chest: Vector2 = BrawlFeedback.above(cue, BrawlFeedback.CHEST_PX)
	var floor_y: float = BrawlLens.point(cue.x, cue.y).y
	var hero: BrawlHeroView = BrawlFeedback.hero_of(stage, cue)
	match cue.type:
		"block", "deflect":
			stage.effects.burst("block", chest, 0.8 if cue.type == "block" else 1.3)
			stage.camera.jolt(0.2)
			return
		"armor_break", "weapon_break":
			stage.effects.burst("armor_break", hero.tip() if cue.id == hero.body.id else chest)
			return
		"prop_hit":
			stage.effects.burst("spark", chest)
			stage.effects.debris(chest, floor_y, 2, 0)
			stage.camera.jolt(0.14)
			return
		"prop_break":
			stage.effects.burst("poof", chest, 1.3)
			stage.effects.debris(chest, floor_y, 8, 0)
			stage.camera.jolt(0.35)
			return
		"split", "vanish", "revive", "join", "leave":
			stage.effects.burst("poof", chest, 1.2)
			return
		"enrage", "boss_phase", "merge":
			stage.effects.burst("spark_big", BrawlFeedback.above(cue, BrawlFeedback.OVERHEAD_PX), 2.2)
			stage.effects.scuff("landing", BrawlLens.point(cue.x, cue.y), 3.5)
			stage.effects.debris(chest, floor_y, 12, 0)
			stage.camera.jolt(1.0)
			return
		"collect", "equip", "gift", "heal", "rise", "meter_full":
			stage.effects.burst("sparkle", chest, 1.3)
			return

static func words(stage: BrawlStage, world: BrawlWorld, cue: Dictionary) -> void:
	var overhead: Vector2 = BrawlFeedback.above(cue, BrawlFeedback.OVERHEAD_PX)
	match cue.type:
		"points":
			stage.popups.say("+" + str(cue.amount), overhead, Color.WHITE)
			return
		"collect":
			if cue.amount > 0:
				stage.popups.say(stage.tr("+{0} HP").format([cue.amount]), overhead, BrawlPalette.MINT)
			return
		"status":
			BrawlFeedback.name_status(stage, world.campaign.words, cue.name, overhead)
			return
		"block":
			stage.popups.say("Blocked", overhead, BrawlPalette.CYAN)
			return
		"evade":
			stage.popups.say("Dodged", overhead, BrawlPalette.CYAN)
			return
		"deflect":
			stage.popups.say(
				world.campaign.words.core_closed if cue.name == "closed" else BrawlFeedback.ADVICE[cue.name],
				overhead,
				BrawlPalette.CYAN,
			)
			return
		"miss":
			if BrawlFeedback.is_under_flier(world, BrawlFeedback.hero_of(stage, cue).body):
				stage.popups.say("Jump kick it", overhead, BrawlPalette.CYAN)
			return
		"heal_cast":
			stage.popups.say("Healing!", overhead, BrawlPalette.LIME)
			return
		"heal":
			stage.popups.say(stage.tr("+{0} HP").format([cue.amount]), overhead, BrawlPalette.LIME)
			return
		"steal":
			stage.popups.say("Stolen!", overhead, BrawlPalette.PINK)
			return
		"meter_full":
			stage.popups.say("Special ready", overhead, BrawlPalette.GOLD)
			return

static func is_under_flier(world: BrawlWorld, hero: BrawlBody) -> bool:
	var reach: Vector2 = BrawlFeedback.UNDER_FLIER_PX
	for foe: BrawlFoe in world.crowd.foes():
		if hero.z == 0.0 and BrawlFloorCues.is_flying(foe) and hero.is_near(foe, reach.x, reach.y):
			return true
	return false

static func name_status(stage: BrawlStage, words: Dictionary, status: String, at: Vector2) -> void:
	var spec: Variant = BrawlCampaign.named(BeatemUpContentStatuses.STATUSES, status)
	var found: Variant = null
	for row: Dictionary in words.statuses:
		if row.name == status:
			found = row
			break
	var title: String = (found.title if found != null else null) if (found.title if found != null else null) != null else spec.title
	var value: BrawlPopups = stage.popups
	value.say(title, at, BrawlPalette.PINK if spec.is_harmful else BrawlPalette.MINT)
