# Generated from ts-src/modes/beatem_up/view/stage/boss_overlay.ts. Edit that file, not this one. [d992dd52]

## What a boss's phase lays over the street: a divide, a distortion or an eclipse.
extends CanvasLayer
class_name BrawlBossOverlay

const FADE_TICKS: int = 30

@onready
var divide: ColorRect = self.get_node("%Divide")
@onready
var eclipse: ColorRect = self.get_node("%Eclipse")
@onready
var distortion: ColorRect = self.get_node("%Distortion")
var overlay: String = ""
var ticks: int = 0

func show_state(world: BrawlWorld) -> void:
	var boss: BrawlBossBase = world.crowd.boss
	if boss == null and overlay == "":
		return
	var wanted: String = "" if boss == null or not world.flow.is_fighting() else boss.phase().overlay
	ticks = ticks + 1 if wanted == overlay else 0
	overlay = wanted
	self.show_overlay(divide, wanted == "divide")
	self.show_overlay(distortion, wanted == "distortion")
	self.show_overlay(eclipse, wanted == "eclipse")

func show_overlay(cover: ColorRect, is_on: bool) -> void:
	cover.visible = is_on
	if not is_on:
		return
	var shading: ShaderMaterial = cover.material
	shading.set_shader_parameter("seconds", float(ticks) / Simulation.TICKS_PER_SECOND)
	shading.set_shader_parameter("strength", Easing.ramp(ticks, 0, BrawlBossOverlay.FADE_TICKS))
