# Generated from ts-src/modes/beatem_up/view/training/hit_areas.ts. Edit that file, not this one. [932f46cd]

## Training's overlay of hit areas.
extends Node2D
class_name BrawlHitAreas

var areas: BrawlAreaList = BrawlAreaList.new()

func _draw() -> void:
	areas.draw(self)

func show_state(world: BrawlWorld) -> void:
	visible = world.variant.is_practice() and world.flow.is_fighting()
	if not visible:
		return
	areas.clear()
	for player: BrawlPlayer in world.players:
		areas.add_player(player)
	for foe: BrawlFoe in world.crowd.foes():
		areas.add_feet(foe)
	for warning: BrawlWarning in world.threats.warnings:
		areas.add_warning(warning)
	for shot: BrawlShot in world.threats.shots:
		areas.add_shot(shot)
	self.queue_redraw()
