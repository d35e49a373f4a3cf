# Generated from ts-src/modes/beatem_up/view/stage/callouts.ts. Edit that file, not this one. [78c104c0]

## Words that hang over the street: what the pickup button would do, and an ally's line.
extends Node2D
class_name BrawlCallouts

const SPEECH_TICKS: int = 210
const SPEECH_HEIGHT_PX: float = 140.0
const PROMPT_HEIGHT_PX: float = 132.0
const SCREEN_MARGIN: float = 16.0

@onready
var prompt: BrawlPrompt = self.get_node("%Prompt")
@onready
var partner_prompt: BrawlPrompt = self.get_node("%PartnerPrompt")
## One for each seat.
@onready
var prompts: Array[BrawlPrompt] = [prompt, partner_prompt]
@onready
var speech: Control = self.get_node("%Speech")
@onready
var speaker: Label = self.get_node("%Speaker")
@onready
var line: Label = self.get_node("%Line")
var speech_ticks: int = BrawlCallouts.SPEECH_TICKS
var speech_spot: Vector2 = Vector2.ZERO

func clear() -> void:
	speech_ticks = BrawlCallouts.SPEECH_TICKS

func show_state(world: BrawlWorld) -> void:
	for hero: BrawlPlayer in world.seats:
		self.show_prompt(world, hero, prompts[hero.seat])
	if speech.visible or world.ally.state != BrawlAlly.State.AWAY:
		self.show_speech(world, world.ally)

## Throw, grab and pick up are tested in the same order as in the rules.
func show_prompt(world: BrawlWorld, hero: BrawlPlayer, prompt: BrawlPrompt) -> void:
	if not hero.is_present or not world.flow.is_fighting() or hero.hp <= 0 or not hero.is_grounded():
		prompt.visible = false
		return
	var foe: BrawlEnemy = BrawlGrab.candidate(world, hero)
	var weapon: BrawlPickup = world.loot.weapon_near(hero)
	if hero.state == BrawlPlayer.State.GRAB:
		self.show_offer(world, prompt, hero, "Throw")
	elif foe != null:
		self.show_offer(world, prompt, foe, "Grab")
	elif weapon != null:
		self.show_offer(world, prompt, weapon, world.campaign.weapons[weapon.weapon()].title)
	else:
		prompt.visible = false

func show_offer(world: BrawlWorld, prompt: BrawlPrompt, target: BrawlBody, words: String) -> void:
	prompt.say("pickup", words)
	prompt.visible = true
	self.place_card(world, prompt, BrawlLens.over(target, BrawlCallouts.PROMPT_HEIGHT_PX))

## The line stays after the ally has left, since the visit is too short to read it.
func show_speech(world: BrawlWorld, ally: BrawlAlly) -> void:
	if ally.state == BrawlAlly.State.OFFERING and speech_ticks >= BrawlCallouts.SPEECH_TICKS:
		var spec: Dictionary = world.campaign.allies[ally.row]
		speaker.text = spec.title
		line.text = spec.line
		speech_spot = BrawlLens.over(ally, BrawlCallouts.SPEECH_HEIGHT_PX)
		speech_ticks = 0
	speech_ticks += 1
	speech.visible = world.flow.is_fighting() and speech_ticks < BrawlCallouts.SPEECH_TICKS
	if not speech.visible:
		return
	speech.modulate = Color(Color.WHITE, Easing.fade_in_out(speech_ticks, BrawlCallouts.SPEECH_TICKS, 10))
	self.place_card(world, speech, speech_spot)

func place_card(world: BrawlWorld, card: Control, spot: Vector2) -> void:
	card.reset_size()
	var leftmost: float = world.camera.x * BrawlLens.ZOOM + BrawlCallouts.SCREEN_MARGIN
	var rightmost: float = world.camera.right() * BrawlLens.ZOOM - BrawlCallouts.SCREEN_MARGIN - card.size.x
	card.position = Vector2(clampf(spot.x - 0.5 * card.size.x, leftmost, rightmost), spot.y - card.size.y)
