# Generated from ts-src/modes/beatem_up/view/effects/feedback.ts. Edit that file, not this one. [6786a802]

## Finds each event's row in the effect table, and the place and the actor to play it on.
extends Node
class_name BrawlFeedback

## A hit's spark is this far above or below the chest, at random.
const SPARK_SCATTER_PX: Vector2 = Vector2(-8.0, 8.0)
## A hit's spark is this share of the victim's height short of the victim's middle.
const SPARK_INSET: float = 0.2
## A spark keeps this far from the hero's middle, in screen pixels, so that it never covers the face.
const SPARK_CLEARANCE: float = 96.0
## A swing that misses this near to a flier was meant for the flier.
const UNDER_FLIER_PX: Vector2 = Vector2(130.0, 46.0)
## By the reason that a blow was deflected. Each campaign has its own words for a closed core.
const ADVICE: Dictionary = {
	"too_light": "Finish the combo",
	"guard": "Grab and throw",
	"parry": "Parried",
	"shield": "Get behind",
}

@onready
var effects: BrawlEffects = self.get_node("%Effects")
@onready
var popups: Popups = self.get_node("%Popups")
@onready
var cast: BrawlCast = self.get_node("%Cast")

func show_event(world: BrawlWorld, event: Dictionary) -> void:
	if event.type == "fire":
		BrawlImpacts.show(effects, world.campaign, event)
	if not (event.type in BeatemUpViewEffectTable.EVENTS):
		return
	var effect: Dictionary = BeatemUpViewEffectTable.EVENTS[event.type]
	if event.type == "hit":
		self.show_hit(event, effect)
	elif event.type == "swing":
		self.play_on_hero(effect, cast.heroes[event.player - 1])
	elif event.type == "hurt":
		var hero: BrawlHeroView = cast.heroes[event.player - 1]
		hero.hurt_tick = world.tick
		self.play_on_hero(effect, hero)
	else:
		var cue: Dictionary = event
		self.show_cue(cue, BeatemUpViewEffectTable.EVENTS["bounce"] if cue.type == "land" and cue.name == "knockout" else effect)
		self.show_words(world, cue, effect)

func play_on_hero(effect: Dictionary, hero: BrawlHeroView) -> void:
	effects.play(effect, BrawlLens.over(hero.body, 0.0), hero.position)
	hero.squash = effect.get("squash") if effect.get("squash") != null else hero.squash

func show_hit(hit: Dictionary, light_effect: Dictionary) -> void:
	var victim: BrawlActorView = cast.actor_with_id(hit.target)
	if victim == null:
		return
	var hero: BrawlHeroView = cast.heroes[hit.player - 1]
	var way: int = hero.body.side_of(victim.body)
	var effect: Dictionary = BeatemUpViewEffectTable.HEAVY_HIT if hit.is_heavy or hit.hp == 0 else light_effect
	var height_px: float = BeatemUpViewEffectTable.CHEST_PX + effects.roll(BrawlFeedback.SPARK_SCATTER_PX)
	var chest: Vector2 = BrawlLens.over(victim.body, height_px)
	var reach: float = absf(chest.x - hero.position.x) - BrawlFeedback.SPARK_INSET * victim.sprite.height()
	var spark: Vector2 = Vector2(hero.position.x + way * maxf(reach, BrawlFeedback.SPARK_CLEARANCE), chest.y)
	effects.play(effect, spark, victim.position, way)
	victim.squash = effect.get("squash") if effect.get("squash") != null else victim.squash

func show_cue(cue: Dictionary, effect: Dictionary) -> void:
	var actor: BrawlActorView = cast.actor_with_id(cue.id)
	var hero: BrawlHeroView = actor if actor is BrawlHeroView else cast.heroes[0]
	var origin: Vector2 = BrawlLens.point(cue.x, cue.y, cue.z)
	if effect.get("is_at_tip") and actor == hero:
		origin = BrawlLens.raised(hero.tip(), -(effect.get("height_px") if effect.get("height_px") != null else 0.0))
	effects.play(effect, origin, BrawlLens.point(cue.x, cue.y), hero.body.facing if effect.get("has_facing") else 0)
	if actor != null:
		actor.squash = effect.get("squash") if effect.get("squash") != null else actor.squash

func show_words(world: BrawlWorld, cue: Dictionary, effect: Dictionary) -> void:
	var words: String = effect.get("words") if effect.get("words") != null else self.words_for(world, cue)
	if words == "":
		return
	var is_harmful: bool = cue.type == "status" and BrawlCampaign.named(BeatemUpContentStatuses.STATUSES, cue.name).is_harmful
	var colour: Color = BrawlPalette.PINK if is_harmful else (effect.get("colour") if effect.get("colour") != null else Color.WHITE)
	popups.say(words, BrawlLens.point(cue.x, cue.y, cue.z + BeatemUpViewEffectTable.OVERHEAD_PX), colour)

## Empty for no pop-up.
func words_for(world: BrawlWorld, cue: Dictionary) -> String:
	match cue.type:
		"points":
			return "+" + str(cue.amount)
		"collect", "heal":
			return self.tr("+{0} HP").format([cue.amount]) if cue.amount > 0 else ""
		"status":
			return BrawlFeedback.status_title(world.campaign.words, cue.name)
		"deflect":
			return world.campaign.words.core_closed if cue.name == "closed" else BrawlFeedback.ADVICE[cue.name]
		"miss":
			return "Jump kick it" if BrawlFeedback.is_under_flier(world, cast.actor_with_id(cue.id).body) else ""
		_:
			return ""

static func is_under_flier(world: BrawlWorld, hero: BrawlBody) -> bool:
	var reach: Vector2 = BrawlFeedback.UNDER_FLIER_PX
	var foes: Array[BrawlFoe] = world.crowd.foes()
	return hero.z == 0.0 and foes.any(func(foe: BrawlFoe) -> bool: return BrawlFloorCues.is_flying(foe) and hero.is_near(foe, reach.x, reach.y))

static func status_title(words: Dictionary, status: String) -> String:
	var found: Variant = null
	for row: Dictionary in words.statuses:
		if row.name == status:
			found = row
			break
	var own: Variant = found
	return (own.title if own != null else null) if (own.title if own != null else null) != null else BrawlCampaign.named(BeatemUpContentStatuses.STATUSES, status).title
