# Generated from ts-src/modes/beatem_up/view/things/warning_view.ts. Edit that file, not this one. [e059e868]

## A threat: its mark on the ground, a badge over a marked spot, whatever is seen flying toward it, and its `body` and `hint`.
extends BrawlBodyView
class_name BrawlWarningView

## The screen row on which a threat's cloud hangs, just under the HUD.
const CLOUD_Y: float = 176.0
const BADGE_TICKS: int = 10
const LOB_HEIGHT_PX: float = 150.0
const THROWING_HEIGHT_PX: float = 70.0
const DROP_HEIGHT_PX: float = 440.0
const IMPACT_HEIGHT_PX: float = 20.0
## The half width of the ground that a cloud covers as drawn.
const CLOUD_PX: float = 62.0
## A hint goes this far ahead of the live area, and over the far kerb, in screen pixels.
const HINT_LEAD: Vector2 = Vector2(110.0, -150.0)

@onready
var mark: BrawlGroundMark = self.get_node("%Mark")
@onready
var badge: SheetSprite = self.get_node("%Badge")
@onready
var flight: Node2D = self.get_node("%Flight")
@onready
var missile: SheetSprite = self.get_node("%Missile")
@onready
var pieces: BrawlThreatBody = self.get_node("%Pieces")
@onready
var cloud: SheetSprite = self.get_node("%Cloud")
@onready
var hint: Label = self.get_node("%Hint")

## The thrower's height when it let go of the projectile.
var thrower_z: float = 0.0
var warning: BrawlWarning = null
var has_badge: bool = false
var has_missile: bool = false
var has_body: bool = false

func attach(body: BrawlBody, art: BrawlArt) -> void:
	super.attach(body, art)
	var warning: BrawlWarning = body
	var spec: Dictionary = warning.spec
	self.warning = warning
	has_badge = BrawlWarning.is_round(spec) or spec.shape == "column"
	# A threat with headings fires shots instead, which have their own views.
	has_missile = spec.flight_ticks > 0 and spec.projectile != "" and (spec.headings as Array).is_empty()
	has_body = spec.body != ""
	mark.attach(warning)
	pieces.visible = false
	cloud.visible = spec.body == "rain" or spec.body == "bolts"
	hint.visible = spec.hint != ""
	missile.visible = false
	missile.use(art.look.projectiles)
	thrower_z = 0.0

func update(world: BrawlWorld, art: BrawlArt) -> void:
	var warning: BrawlWarning = self.warning
	self.move_to_body()
	mark.show_state()
	badge.visible = has_badge and not warning.is_live()
	if badge.visible:
		self.show_badge(warning.clock)
	if has_missile:
		self.show_missile(world, warning)
	if has_body:
		pieces.show_body(warning, warning.spec.body, art.look.projectiles)
	if cloud.visible:
		self.show_cloud(warning, art.look)
	if hint.visible:
		self.show_hint(warning, warning.spec.hint)

func show_badge(ticks: int) -> void:
	var size: float = Easing.overshoot(ticks, 0, BrawlWarningView.BADGE_TICKS) if ticks < BrawlWarningView.BADGE_TICKS else 1.0
	badge.set_stretch(Vector2(size, size))
	badge.show_after("alert", ticks)

func show_cloud(warning: BrawlWarning, look: BrawlLook) -> void:
	var width: float = maxf(1.0, warning.spec.half_width_px / BrawlWarningView.CLOUD_PX)
	var gathered: float = Easing.overshoot(warning.clock, -1, 16)
	cloud.use(look.effects)
	cloud.position = Vector2(0.0, BrawlWarningView.CLOUD_Y - position.y)
	cloud.set_stretch(Vector2(width * gathered, sqrt(width) * gathered))
	cloud.show_after("storm_cloud", warning.clock)

func show_hint(warning: BrawlWarning, words: String) -> void:
	var lead: Vector2 = BrawlWarningView.HINT_LEAD
	hint.text = words
	hint.position = Vector2(
		(warning.live_x() - warning.x) * BrawlLens.ZOOM + warning.facing * lead.x - 0.5 * hint.size.x,
		BrawlLens.BAND_TOP + lead.y - position.y + 5.0 * Easing.wave(warning.clock, 20),
	)

## A boss does not own the warnings of what it lobs, so a thrower is also found by its place.
func note_thrower_height(world: BrawlWorld, warning: BrawlWarning) -> void:
	for foe: BrawlFoe in world.crowd.foes():
		if foe.id == warning.owner_id or (foe.x == warning.from_x and foe.y == warning.from_y):
			thrower_z = foe.z

## A projectile that flies to the mark.
func show_missile(world: BrawlWorld, warning: BrawlWarning) -> void:
	var spec: Dictionary = warning.spec
	var flight_tick: int = warning.clock - warning.release_tick()
	if flight_tick < 0:
		self.note_thrower_height(world, warning)
	var to_go: float = 1.0 - Easing.ramp(flight_tick, 0, spec.flight_ticks)
	var is_lob: bool = thrower_z > 0.0 or warning.from_x != warning.x or warning.from_y != warning.y
	# A projectile thrown from the air needs a lower arc.
	var rise_px: float = maxf(0.0, BrawlWarningView.LOB_HEIGHT_PX - thrower_z)
	var arc_px: float = BrawlArc.height(flight_tick, spec.flight_ticks, rise_px)
	var height_px: float = arc_px + to_go * (thrower_z + BrawlWarningView.THROWING_HEIGHT_PX) if is_lob else to_go * (2.0 - to_go) * BrawlWarningView.DROP_HEIGHT_PX
	flight.position = Vector2(
		to_go * (warning.from_x - warning.x) * BrawlLens.ZOOM,
		to_go * (warning.from_y - warning.y) * BrawlLens.DEPTH_ZOOM - (height_px + BrawlWarningView.IMPACT_HEIGHT_PX) * BrawlLens.ZOOM,
	)
	missile.visible = flight_tick >= 0 and not warning.is_live()
	missile.show_after(spec.projectile, warning.clock)
