# Generated from ts-src/modes/beatem_up/view/hud/player_panel.ts. Edit that file, not this one. [550caf34]

## Hoppy's corner of the HUD: portrait, score, hearts, weapon, special meter and statuses.
extends Control
class_name BrawlPlayerPanel

## The share of the way to the true score that the shown score rolls on each tick.
const ROLL_SHARE: float = 0.25

@onready
var portrait: TextureRect = self.get_node("%Portrait")
@onready
var score: Label = self.get_node("%Score")
@onready
var hearts: IconRow = self.get_node("%Hearts")
@onready
var weapon_icon: TextureRect = self.get_node("%WeaponIcon")
@onready
var pips: IconRow = self.get_node("%Pips")
@onready
var meter: BrawlGauge = self.get_node("%Meter")
@onready
var special_prompt: KeyCap = self.get_node("%SpecialPrompt")
@onready
var statuses: BrawlStatusRow = self.get_node("%Statuses")
@onready
var bare_paws: Control = self.get_node("%BarePaws")
var look: BrawlLook = BrawlLook.new()
var shown_points: int = 0
var shown_weapon: int = -1

func apply_look(look: BrawlLook) -> void:
	self.look = look
	statuses.apply_look(look)

func show_state(world: BrawlWorld, player: BrawlPlayer) -> void:
	var is_hurt: bool = player.state == BrawlPlayer.State.HURT
	portrait.texture = look.hurt_portrait if is_hurt or player.hp <= 0 else look.portrait
	portrait.rotation = 0.06 * Easing.wave(world.tick, 6) if is_hurt else 0.0
	hearts.show_count(player.hp, world.max_hearts)
	var glow: float = 0.35 + 0.35 * Easing.wave(world.tick, 40) if player.hp == 1 else 0.0
	hearts.modulate = Color(1.0 + glow, 1.0 + glow, 1.0 + glow)
	self.roll_score(player.score.points)
	self.show_weapon(world.campaign, player.gear)
	statuses.show_statuses(player.statuses)

	var is_ready: bool = player.meter >= BeatemUpContentHero.METER_FULL
	var ready_colour: Color = BrawlPalette.GOLD.lightened(0.3 + 0.3 * Easing.wave(world.tick, 30))
	meter.show_share(float(player.meter) / BeatemUpContentHero.METER_FULL, ready_colour if is_ready else BrawlPalette.CYAN)
	special_prompt.visible = is_ready

## The shown score rolls up, but drops at once on a retry.
func roll_score(points: int) -> void:
	if points == shown_points:
		return
	var steps: int = ceili(((points - shown_points) * BrawlPlayerPanel.ROLL_SHARE) / BeatemUpContentScoring.HIT_POINTS)
	shown_points = mini(points, shown_points + maxi(1, steps) * BeatemUpContentScoring.HIT_POINTS)
	score.text = ScoreText.score(shown_points)

func show_weapon(campaign: BrawlCampaign, gear: BrawlGear) -> void:
	bare_paws.visible = not gear.is_armed()
	weapon_icon.visible = gear.is_armed()
	pips.show_count(gear.charges, campaign.weapons[gear.weapon].durability if gear.is_armed() else 0)
	if not gear.is_armed() or gear.weapon == shown_weapon:
		return
	shown_weapon = gear.weapon
	weapon_icon.texture = Sheets.icon_of(look.items, gear.weapon_name())
