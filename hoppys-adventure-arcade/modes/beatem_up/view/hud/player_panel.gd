# Generated from ts-src/modes/beatem_up/view/hud/player_panel.ts. Edit that file, not this one. [ad97b305]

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
## Starts as neither a weapon nor none, so that the first tick shows one or the other.
var shown_weapon: int = -2
var was_ailing: bool = true

func apply_look(look: BrawlLook) -> void:
	self.look = look
	statuses.apply_look(look)

func show_state(world: BrawlWorld, player: BrawlPlayer) -> void:
	var is_ailing: bool = player.hp <= 1 or player.state == BrawlPlayer.State.HURT
	if is_ailing or was_ailing:
		self.show_condition(world, player)
	was_ailing = is_ailing
	hearts.show_count(player.hp, world.max_hearts)
	if player.score.points != shown_points:
		self.roll_score(player.score.points)
	self.show_weapon(world.campaign, player.gear)
	statuses.show_statuses(player.statuses)

	var is_ready: bool = player.meter >= BeatemUpContentHero.METER_FULL
	var colour: Color = BrawlPalette.GOLD.lightened(0.3 + 0.3 * Easing.wave(world.tick, 30)) if is_ready else BrawlPalette.CYAN
	meter.show_share(float(player.meter) / BeatemUpContentHero.METER_FULL, colour)
	special_prompt.visible = is_ready

## The portrait winces while he is hurt, and the last heart glows.
func show_condition(world: BrawlWorld, player: BrawlPlayer) -> void:
	var is_hurt: bool = player.state == BrawlPlayer.State.HURT
	portrait.texture = look.hurt_portrait if is_hurt or player.hp <= 0 else look.portrait
	portrait.rotation = 0.06 * Easing.wave(world.tick, 6) if is_hurt else 0.0
	var glow: float = 0.35 + 0.35 * Easing.wave(world.tick, 40) if player.hp == 1 else 0.0
	hearts.modulate = Color(1.0 + glow, 1.0 + glow, 1.0 + glow)

## The shown score rolls up, but drops at once on a retry.
func roll_score(points: int) -> void:
	var steps: int = ceili(((points - shown_points) * BrawlPlayerPanel.ROLL_SHARE) / BeatemUpContentScoring.HIT_POINTS)
	shown_points = mini(points, shown_points + maxi(1, steps) * BeatemUpContentScoring.HIT_POINTS)
	score.text = ScoreText.score(shown_points)

func show_weapon(campaign: BrawlCampaign, gear: BrawlGear) -> void:
	var is_armed: bool = gear.is_armed()
	pips.show_count(gear.charges, campaign.weapons[gear.weapon].durability if is_armed else 0)
	if gear.weapon == shown_weapon:
		return
	shown_weapon = gear.weapon
	bare_paws.visible = not is_armed
	weapon_icon.visible = is_armed
	if is_armed:
		weapon_icon.texture = Sheets.icon_of(look.items, gear.weapon_name())
