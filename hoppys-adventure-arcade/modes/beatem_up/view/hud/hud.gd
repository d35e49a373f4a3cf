# Generated from ts-src/modes/beatem_up/view/hud/hud.ts. Edit that file, not this one. [e8ee4d81]

## The HUD. It is hidden during the story, the cinematics and the results.
extends CanvasLayer
class_name BrawlHud

## How long the name and health of an enemy stay up after a hit.
const TARGET_TICKS: int = 150
const BEATEN_TARGET_TICKS: int = 60
## How far the combo counter and the messages move down for the boss bar.
const BOSS_BAR_ROOM: float = 66.0
## How far the corner's map moves down, and the bars' right ends move in, for a partner's panel.
const PARTNER_ROOM: Vector2 = Vector2(140.0, 186.0)
## A second player is invited for this long in each district.
const INVITATION_TICKS: int = 720

var has_free_seat: bool = false

@onready
var player_panel: BrawlPlayerPanel = self.get_node("%PlayerPanel")
@onready
var partner_panel: BrawlPlayerPanel = self.get_node("%PartnerPanel")
## One for each seat.
@onready
var panels: Array[BrawlPlayerPanel] = [player_panel, partner_panel]
@onready
var join_prompt: Control = self.get_node("%JoinPrompt")
@onready
var wave: Label = self.get_node("%Wave")
@onready
var combo: BrawlComboCounter = self.get_node("%Combo")
@onready
var boss_bar: BrawlFoeBar = self.get_node("%BossBar")
@onready
var enemy_bar: BrawlFoeBar = self.get_node("%EnemyBar")
@onready
var minimap: BrawlMinimap = self.get_node("%Minimap")
@onready
var messages: BrawlMessages = self.get_node("%Messages")
@onready
var coach: BrawlCoach = self.get_node("%Coach")
@onready
var hints: BrawlHints = self.get_node("%Hints")
@onready
var go_arrow: Control = self.get_node("%GoArrow")
@onready
var safe_area: Control = self.get_node("%SafeArea")
@onready
var go_picture: Control = self.get_node("%GoPicture")
@onready
var under_boss_bar: Control = self.get_node("%UnderBossBar")
@onready
var corner: Control = self.get_node("%Corner")
## The enemy that was hit last.
var target: BrawlEnemy = null
## A fight is on, and the district's title has gone.
var is_clear: bool = false
var shown_wave: int = -1

func clear() -> void:
	target = null
	messages.clear()

func show_event(world: BrawlWorld, event: Dictionary) -> void:
	if event.type == "hit":
		target = world.crowd.enemy_with_id(event.target)
	messages.show_event(world, event)
	coach.show_event(event)

## What depends on the stage flow's phase alone.
func show_phase(world: BrawlWorld) -> void:
	var flow: BrawlStageFlow = world.flow
	var is_playing: bool = flow.is_in_play()
	var is_title_up: bool = BrawlBanner.is_title_up(flow)
	visible = is_playing or flow.phase == BrawlStageFlow.Phase.GAME_OVER or flow.phase == BrawlStageFlow.Phase.CHOICE
	is_clear = flow.is_fighting() and not is_title_up
	minimap.visible = is_playing and not is_title_up and not world.variant.mixes_districts()
	hints.visible = visible
	# The veil covers only the street, and on a wide screen the HUD lies beside it.
	if visible:
		safe_area.modulate = Color(Color.WHITE, 1.0 - flow.fade_share())

func show_state(world: BrawlWorld) -> void:
	var is_clear: bool = self.is_clear
	self.show_wave(world.variant.wave_reached() if is_clear else 0)
	join_prompt.visible = is_clear and has_free_seat and world.flow.district_ticks < BrawlHud.INVITATION_TICKS
	go_arrow.visible = is_clear and world.encounter.is_gate_open
	if world.crowd.boss != null or boss_bar.visible:
		self.show_boss(world)
	if target != null or enemy_bar.visible:
		self.show_target(world)
	messages.advance(is_clear)
	coach.show_state(world, is_clear)
	if not visible:
		return
	self.show_players(world)
	if minimap.visible:
		minimap.show_state(world)
	hints.refresh()
	if go_arrow.visible:
		go_picture.position = Vector2(12.0 * Easing.wave(world.tick, 36), 0.0)

## 0 hides the label.
func show_wave(wave: int) -> void:
	if wave == shown_wave:
		return
	shown_wave = wave
	self.wave.visible = wave > 0
	self.wave.text = self.tr("WAVE {0}").format([wave])

## The counter shows the longer combo.
func show_players(world: BrawlWorld) -> void:
	var has_partner: bool = world.seats[1].is_present
	if has_partner != partner_panel.visible:
		self.make_room(1.0 if has_partner else -1.0)
	var best: BrawlScore = world.players[0].score
	for player: BrawlPlayer in world.seats:
		panels[player.seat].visible = player.is_present
		if not player.is_present:
			continue
		panels[player.seat].show_state(world, player)
		if player.score.hits > best.hits:
			best = player.score
	combo.show_score(world, best)

## `way` is 1 as the partner's panel comes up, and -1 as it goes.
func make_room(way: float) -> void:
	var room: Vector2 = BrawlHud.PARTNER_ROOM
	corner.offset_top += way * room.y
	corner.offset_bottom += way * room.y
	boss_bar.offset_right -= way * room.x
	enemy_bar.offset_left -= way * room.x
	enemy_bar.offset_right -= way * room.x

func show_boss(world: BrawlWorld) -> void:
	var boss: BrawlBossBase = world.crowd.boss
	if boss == null or boss.hp <= 0:
		boss_bar.clear()
	else:
		var spec: Dictionary = boss.spec
		var title: String = self.tr(spec.title) + " · " + self.tr(boss.phase().title) if spec.is_final else self.tr(world.campaign.words.boss_bar).format([self.tr(spec.title)])
		boss_bar.show_foe(boss, title, spec.hp, BrawlPalette.DANGER if spec.is_final else BrawlPalette.GOLD)
	under_boss_bar.position = Vector2(0.0, BrawlHud.BOSS_BAR_ROOM if boss_bar.visible else 0.0)

func show_target(world: BrawlWorld) -> void:
	var enemy: BrawlEnemy = target
	if enemy == null or not world.flow.is_fighting() or self.is_stale(world, enemy):
		enemy_bar.clear()
		target = null
	else:
		enemy_bar.show_foe(enemy, enemy.spec.title, enemy.spec.hp, BrawlPalette.PINK)

func is_stale(world: BrawlWorld, enemy: BrawlEnemy) -> bool:
	return world.tick - enemy.flash_tick > (BrawlHud.TARGET_TICKS if enemy.hp > 0 else BrawlHud.BEATEN_TARGET_TICKS)
