# Generated from ts-src/modes/beatem_up/view/effects/impacts.ts. Edit that file, not this one. [e61cc83a]

## What a threat looks like as it fires: by its style where it has one, and otherwise by its shape.
extends RefCounted
class_name BrawlImpacts

const BLAST_HEIGHT_PX: float = 23.0
const BEAM_GAP_PX: float = 80.0
## The half width of the area that a styled impact covers as drawn.
const IMPACT_PX: float = 52.0

static func show(stage: BrawlStage, campaign: BrawlCampaign, cue: Dictionary) -> void:
	var threat: Variant = BrawlCampaign.named(campaign.threats, cue.name)
	var spot: Vector2 = BrawlLens.point(cue.x, cue.y)
	if threat.impact != "":
		var value: BrawlEffects = stage.effects
		value.burst(threat.impact, spot, threat.half_width_px / BrawlImpacts.IMPACT_PX)
		stage.effects.scuff("landing", spot, 1.4)
		stage.camera.jolt(0.3)
	elif threat.body == "bolts":
		BrawlWeather.strike(stage, threat, cue.x)
	elif threat.body == "":
		BrawlImpacts.by_shape(stage, threat, cue)

static func by_shape(stage: BrawlStage, threat: Dictionary, cue: Dictionary) -> void:
	var spot: Vector2 = BrawlLens.point(cue.x, cue.y)
	var is_bomb: bool = threat.shape == "circle" and threat.projectile != "" and (threat.headings as Array).is_empty()
	if is_bomb or threat.shape == "breach":
		stage.effects.burst("explosion", BrawlLens.point(cue.x, cue.y, BrawlImpacts.BLAST_HEIGHT_PX))
		stage.camera.jolt(0.4)
	elif threat.shape == "circle":
		stage.effects.scuff("landing", spot, 1.4)
		stage.camera.jolt(0.3)
	elif threat.shape == "trap":
		stage.effects.burst("trap_snap", spot)
	elif threat.shape == "column":
		for index: int in range(1 + floori(BeatemUpContentCatalog.DEPTH_PX / BrawlImpacts.BEAM_GAP_PX)):
			var beam: BrawlParticle = stage.effects.burst("scanner_beam", BrawlLens.point(cue.x, index * BrawlImpacts.BEAM_GAP_PX))
			beam.life_ticks = threat.live_ticks
