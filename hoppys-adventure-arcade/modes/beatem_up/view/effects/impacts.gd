# Generated from ts-src/modes/beatem_up/view/effects/impacts.ts. Edit that file, not this one. [c577b446]

## What a threat looks like as it fires: by its `impact` or `body` where it has one, and otherwise by its shape.
@tool
extends RefCounted
class_name BrawlImpacts

const BEAM_GAP_PX: float = 80.0
## The half width of the area that an `impact` clip covers as drawn.
const IMPACT_PX: float = 52.0
const BOLTS: int = 3
const BOLT_WIDTH: float = 0.9
## A bolt's length as drawn, in screen pixels.
const BOLT_LENGTH: float = 192.0

static func show(effects: BrawlEffects, campaign: BrawlCampaign, cue: Dictionary) -> void:
	var threat: Variant = BrawlCampaign.named(campaign.threats, cue.name)
	var spot: Vector2 = BrawlLens.point(cue.x, cue.y)
	if threat.impact != "":
		effects.emit(threat.impact, spot, threat.half_width_px / BrawlImpacts.IMPACT_PX)
		effects.play_on_road(BeatemUpViewEffectTable.SLAM, spot)
	elif threat.body == "bolts":
		BrawlImpacts.show_bolts(effects, threat, cue.x)
	elif threat.body == "":
		BrawlImpacts.show_shape(effects, threat, cue)

static func show_shape(effects: BrawlEffects, threat: Dictionary, cue: Dictionary) -> void:
	var spot: Vector2 = BrawlLens.point(cue.x, cue.y)
	var is_bomb: bool = threat.shape == "circle" and threat.projectile != "" and (threat.headings as Array).is_empty()
	if is_bomb or threat.shape == "breach":
		effects.play_on_road(BeatemUpViewEffectTable.BLAST, spot)
	elif threat.shape == "circle":
		effects.play_on_road(BeatemUpViewEffectTable.SLAM, spot)
	elif threat.shape == "trap":
		effects.play_on_road(BeatemUpViewEffectTable.TRAP, spot)
	elif threat.shape == "column":
		for index: int in range(1 + floori(BeatemUpContentCatalog.DEPTH_PX / BrawlImpacts.BEAM_GAP_PX)):
			var beam: Particle = effects.emit("scanner_beam", BrawlLens.point(cue.x, index * BrawlImpacts.BEAM_GAP_PX))
			beam.life_ticks = threat.live_ticks

## From the cloud to the far, middle and near ground, since the whole depth is struck.
static func show_bolts(effects: BrawlEffects, threat: Dictionary, at_x: float) -> void:
	for index: int in range(BrawlImpacts.BOLTS):
		var share: float = (index + 0.5) / BrawlImpacts.BOLTS
		var aside_px: float = (share - 0.5 if index % 2 == 0 else 0.0) * 2.0 * threat.half_width_px
		var foot: Vector2 = BrawlLens.point(at_x + aside_px, share * BeatemUpContentCatalog.DEPTH_PX)
		var length: float = foot.y - BrawlWarningView.CLOUD_Y
		var bolt: Particle = effects.emit(threat.projectile, Vector2(foot.x, foot.y - 0.5 * length))
		bolt.size = Vector2(BrawlImpacts.BOLT_WIDTH, length / BrawlImpacts.BOLT_LENGTH)
		bolt.life_ticks = threat.live_ticks
		effects.play_on_road(BeatemUpViewEffectTable.BOLT, foot)
	effects.play_on_road(BeatemUpViewEffectTable.THUNDER, BrawlLens.point(at_x, 0.0))
