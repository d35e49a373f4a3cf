# Generated from ts-src/modes/beatem_up/view/actors/body_view.ts. Edit that file, not this one. [41a34fc3]

## Draws one body of the rules. It stands at the body's place on the ground, which is what the stage sorts by.
@abstract
extends Node2D
class_name BrawlBodyView

var body: BrawlBody = BrawlBody.new()

## Once a tick.
@abstract
func update(world: BrawlWorld, art: BrawlArt) -> void

## Starts showing a new body. Views are pooled, so an override resets what the last body left.
func attach(body: BrawlBody, _art: BrawlArt) -> void:
	self.body = body

## `BrawlLens.point`, written out to save a call for every body on every tick.
func move_to_body() -> void:
	var place: Vector2 = Vector2(body.x * BrawlLens.ZOOM, BrawlLens.BAND_TOP + body.y * BrawlLens.DEPTH_ZOOM)
	if place != self.get_position():
		self.set_position(place)
