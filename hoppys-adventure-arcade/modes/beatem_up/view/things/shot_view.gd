# Generated from ts-src/modes/beatem_up/view/things/shot_view.ts. Edit that file, not this one. [4fc01dfd]

## A hostile projectile. Its shadow shows the lane that it is in.
extends BrawlActorView
class_name BrawlShotView

var shot: BrawlShot = null
var projectile: String = ""

func attach(body: BrawlBody, art: BrawlArt) -> void:
	var shot: BrawlShot = body
	# A breach's wave runs along the ground.
	var height_px: float = (0.4 if shot.spec.shape == "breach" else 1.0) * BeatemUpContentCatalog.SHOT_HEIGHT_PX
	var speed: Vector2 = Vector2(shot.speed_x * BrawlLens.ZOOM, shot.speed_y * BrawlLens.DEPTH_ZOOM)
	lift_position = Vector2(0.0, -height_px * BrawlLens.ZOOM)
	super.attach(body, art)
	sprite.rotation = 0.0 if speed.x == 0.0 else atan(speed.y / speed.x)
	sprite.use(art.look.projectiles)
	self.shot = shot
	projectile = shot.spec.projectile

## A shot flies straight, so only its place and its frame change.
func update(_world: BrawlWorld, _art: BrawlArt) -> void:
	self.move_to_body()
	sprite.show_after(projectile, shot.clock, shot.facing)
