# Generated from ts-src/tests/shell/stagecraft.ts. Edit that file, not this one. [014c6da9]

## What every game draws with, on a sheet that was made by hand and has no metadata.
extends TestSuite

func test_a_hand_made_sheet_stands_on_the_middle_of_its_bottom_edge() -> void:
	var sprite: SheetSprite = self.sprite_of(self.hand_made_sheet())
	sprite.show_frame("walk", 0)
	self.equal(sprite.offset, Vector2(-20.0, -60.0), "the corner")
	self.equal([sprite.height(), sprite.anchor("paw")], [30.0, Vector2(0.0, -15.0)], "the height and an anchor")
	self.equal(Sheets.icon_of(sprite.sprite_frames, "walk").get_size(), Vector2(40.0, 60.0), "an icon's size")
	sprite.free()

func test_a_follower_shows_the_same_frame_facing_and_stretch() -> void:
	var sheet: SpriteFrames = self.hand_made_sheet()
	var sprite: SheetSprite = self.sprite_of(sheet)
	var follower: SheetSprite = self.sprite_of(sheet)
	sprite.follower = follower
	sprite.show_after("walk", 6, 1)
	sprite.set_stretch(Vector2(2.0, 1.0))
	sprite.show_after("walk", 6, -1)
	self.equal([follower.clip, follower.frame, follower.scale], ["walk", 1, sprite.scale], "the follower")
	sprite.show_frame("walk", 0, -1)
	sprite.show_after("walk", 6, -1)
	self.equal([sprite.frame, follower.frame], [1, 1], "the frames, when the clip plays on after a held one")
	sprite.free()
	follower.free()

func test_a_looping_clip_repeats_and_any_other_holds_its_last_frame() -> void:
	var sprite: SheetSprite = self.sprite_of(self.hand_made_sheet())
	var frames: Array[int] = []
	for clip: String in ["walk", "fall"]:
		for ticks: int in [5, 6, 18, 24]:
			sprite.show_after(clip, ticks)
			frames.append(sprite.frame)
	self.equal(frames, [0, 1, 0, 1, 0, 1, 2, 2], "the frames")
	self.equal(Sheets.frame_after(sprite.sprite_frames, "fall", 24), 1, "the frame when it is made to repeat")
	sprite.free()

func test_each_frame_is_shown_for_its_own_duration() -> void:
	var sheet: SpriteFrames = self.hand_made_sheet()
	for item: Array in JsArray.entries([0.5, 3.0, 0.1]):
		var frame: float = item[0]
		var duration: float = item[1]
		for clip: String in ["walk", "fall"]:
			sheet.set_frame(clip, Js.whole(frame), sheet.get_frame_texture(clip, Js.whole(frame)), duration)
	var sprite: SheetSprite = self.sprite_of(sheet)
	var frames: Array[int] = []
	for clip: String in ["walk", "fall"]:
		for ticks: int in [2, 3, 20, 21, 22, 25]:
			sprite.show_after(clip, ticks)
			frames.append(sprite.frame)
	self.equal(frames, [0, 1, 1, 2, 0, 1, 0, 1, 1, 2, 2, 2], "the frames")
	self.equal([sprite.shown.frame_at(0.9), sprite.shown.duration_ticks()], [1, 22], "a share, and the ticks")
	sprite.free()

func test_a_sheet_with_a_scale_of_its_own_is_as_tall_as_it_says() -> void:
	var sheet: SpriteFrames = self.hand_made_sheet()
	sheet.set_meta("scale", 0.5)
	sheet.set_meta("height", 120.0)
	var sprite: SheetSprite = self.sprite_of(sheet)
	sprite.show_frame("walk", 0)
	self.equal([sprite.scale, sprite.height()], [Vector2(2.0, 2.0), 120.0], "its scale and height")
	sprite.free()

func test_facing_left_shows_the_twin_or_else_a_mirror_image() -> void:
	var sprite: SheetSprite = self.sprite_of(self.hand_made_sheet())
	sprite.show_frame("walk", 2, -1)
	self.equal([sprite.clip, str(sprite.animation), sprite.scale.x], ["walk", "walk_left", 0.5], "with a twin")
	sprite.show_frame("fall", 2, -1)
	self.equal([str(sprite.animation), sprite.frame, sprite.scale.x], ["fall", 2, -0.5], "without one")
	sprite.free()

func test_a_sheet_is_freed_with_its_clip_table_once_its_sprite_drops_it() -> void:
	var sprite: SheetSprite = self.sprite_of(self.hand_made_sheet())
	sprite.show_frame("walk", 0)
	var ids: Array[int] = [sprite.sprite_frames.get_instance_id(), sprite.shown.frames[0].get_instance_id()]
	sprite.drop_sheet()
	self.check(not is_instance_id_valid(ids[0]) and not is_instance_id_valid(ids[1]), "the sheet and its picture are freed")
	sprite.free()

func test_a_particle_waits_for_its_delay_and_arrives_on_its_last_tick() -> void:
	var particles: Particles = self.particles()
	var particle: Particle = particles.emit("walk", Vector2.ZERO)
	particle.travel_to(Vector2(100.0, 0.0), 4, 10.0)
	particle.delay(2)
	var places: Array[Vector2] = []
	while not particles.live.is_empty():
		places.append(particle.position.round())
		particles.advance()
	self.equal(places.slice(2, 5), [Vector2.ZERO, Vector2(25.0, -7.0), Vector2(50.0, -10.0)], "its way")
	self.equal([places.size(), places.back()], [7, Vector2(100.0, 0.0)], "its ticks and its last place")
	particles.free()

func test_a_full_layer_drops_its_oldest_particle() -> void:
	var particles: Particles = self.particles()
	particles.capacity = 2
	for x: float in [1.0, 2.0, 3.0]:
		particles.emit("walk", Vector2(x, 0.0))
	self.equal(
		particles.live.map(func(particle: Particle) -> float: return particle.position.x),
		[2.0, 3.0],
		"those that are left",
	)
	particles.free()

## Three frames of 40 by 60 in each clip, at 10 a second.
func hand_made_sheet() -> SpriteFrames:
	var sheet: SpriteFrames = SpriteFrames.new()
	var picture: GradientTexture2D = GradientTexture2D.new()
	picture.width = 40
	picture.height = 60
	for clip: String in ["walk", "walk_left", "fall"]:
		sheet.add_animation(clip)
		sheet.set_animation_speed(clip, 10.0)
		sheet.set_animation_loop(clip, clip != "fall")
		for _frame: int in range(3):
			sheet.add_frame(clip, picture)
	return sheet

func sprite_of(sheet: SpriteFrames) -> SheetSprite:
	var sprite: SheetSprite = SheetSprite.new()
	sprite.scale = Vector2(0.5, 0.5)
	root.add_child(sprite)
	sprite.use(sheet)
	return sprite

func particles() -> Particles:
	var particles: Particles = Particles.new()
	particles.sheet = self.hand_made_sheet()
	root.add_child(particles)
	return particles
