# Generated from ts-src/modes/beatem_up/view/things/shot_view.ts. Edit that file, not this one. [b5686b41]

## A hostile projectile. Its shadow shows the lane that it is in.
extends BrawlActorView
class_name BrawlShotView

var is_aimed: bool = false

func attach(body: BrawlBody, art: BrawlArt) -> void:
	super.attach(body, art)
	is_aimed = false

## A shot flies straight, so after its first tick only its place and its frame change.
func update(world: BrawlWorld, art: BrawlArt) -> void:
	var shot: BrawlShot = body
	if not is_aimed:
		super.update(world, art)
	is_aimed = true
	self.move_to_body()
	sprite.show_after(sprite.clip, shot.clock, sprite.facing)

func show_state(_world: BrawlWorld, art: BrawlArt) -> void:
	var shot: BrawlShot = body
	# A breach's wave runs along the ground.
	var height_px: float = 0.4 * BeatemUpContentCatalog.SHOT_HEIGHT_PX if shot.spec.shape == "breach" else BeatemUpContentCatalog.SHOT_HEIGHT_PX
	var slope: float = 0.0 if shot.speed_x == 0.0 else (shot.speed_y * BrawlLens.DEPTH_ZOOM) / (shot.speed_x * BrawlLens.ZOOM)
	lift_position = Vector2(0.0, -height_px * BrawlLens.ZOOM)
	sprite.rotation = atan(slope)
	sprite.use(art.look.projectiles)
	sprite.show_after(shot.spec.projectile, shot.clock, shot.facing)
