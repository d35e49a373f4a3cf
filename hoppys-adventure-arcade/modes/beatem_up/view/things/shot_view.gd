# Generated from ts-src/modes/beatem_up/view/things/shot_view.ts. Edit that file, not this one. [d19b0675]

## A hostile projectile. Its shadow shows the lane that it is in.
extends BrawlActorView
class_name BrawlShotView

func show_state(_world: BrawlWorld, art: BrawlArt) -> void:
	var shot: BrawlShot = self.body
	# A breach's wave runs along the ground.
	var height_px: float = 0.4 * BrawlCatalog.SHOT_HEIGHT_PX if shot.spec.shape == "breach" else BrawlCatalog.SHOT_HEIGHT_PX
	var slope: float = 0.0 if shot.speed_x == 0.0 else (shot.speed_y * BrawlLens.DEPTH_ZOOM) / (shot.speed_x * BrawlLens.ZOOM)
	self.lift.position = Vector2(0.0, -height_px * BrawlLens.ZOOM)
	self.sprite.rotation = atan(slope)
	self.sprite.use(art.look.projectiles)
	self.sprite.show_after(shot.spec.projectile, shot.clock, shot.facing)
