# Generated from ts-src/tests/beatem_up/noon_express_scenery.ts. Edit that file, not this one. [dbd97899]

## The train's scene has no script, so its motion and its pause rest on how its nodes are set up.
extends TestSuite

const SCENE_PATH: String = "res://scenes/beatem_up/scenery/noon_express.tscn"

func test_the_land_and_the_wheels_move_with_no_camera_and_stop_for_a_pause() -> void:
	var train: Node = self.open_scene(SCENE_PATH)
	await self.frames(2)
	var first: Dictionary = self.motion_of(train)
	await self.ticks(3)
	paused = true
	var held: Dictionary = self.motion_of(train)
	for part: String in first.keys():
		self.check(first[part] != held[part], part + " moves")

	await self.ticks(3)
	self.equal(self.motion_of(train), held, "the train, while paused")
	self.check(not (train.get_node("Track/Smoke") as Node).can_process(), "the smoke hangs still while paused")

	paused = false
	await self.ticks(1)
	var resumed: Dictionary = self.motion_of(train)
	for part: String in held.keys():
		self.check(resumed[part] != held[part], part + " moves again")

func motion_of(train: Node) -> Dictionary:
	var motion: Dictionary = {}
	for layer: String in ["Far", "Middle", "Track"]:
		motion.set(layer, (train.get_node(layer + "/Picture") as Sprite2D).region_rect.position.x)
	for part: String in ["Wheel1", "Driver1", "PistonRod"]:
		motion.set(part, (train.get_node("Street/" + part) as Sprite2D).rotation)
	return motion
