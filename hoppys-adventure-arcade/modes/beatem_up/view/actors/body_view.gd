# Generated from ts-src/modes/beatem_up/view/actors/body_view.ts. Edit that file, not this one. [83ccb98e]

## Draws one body of the rules. It stands at the body's place on the ground, which is what the stage sorts by.
@abstract
extends Node2D
class_name BrawlBodyView

var body: BrawlBody = BrawlBody.new()

@abstract
func show_state(world: BrawlWorld, art: BrawlArt) -> void

## Starts showing a new body. Views are pooled, so an override resets what the last body left.
func attach(body: BrawlBody, _art: BrawlArt) -> void:
	self.body = body

## Once a tick.
func update(world: BrawlWorld, art: BrawlArt) -> void:
	self.move_to_body()
	self.show_state(world, art)

func move_to_body() -> void:
	var place: Vector2 = BrawlLens.point(body.x, body.y)
	if place != position:
		self.set_position(place)
