# Generated from ts-src/modes/platformer/view/stage/things_view.ts. Edit that file, not this one. [9ca26838]

## Draws the things that are on the screen, interpolated between their last two ticks.
extends SheetCanvas
class_name PlatformerThingsView

const TRACK_SPACING: float = 22.0
const TRACK_TINT: Color = Color(1.0, 1.0, 1.0, 0.55)
const FLAT_TICKS: int = 22
## Something that is coming back shows faintly for this long first.
const RETURN_TICKS: int = 30
const SPRING_TICKS: float = 4.0
## A leaping thing warns for this share of its cycle before it leaves the ground.
const WARNING_SHARE: float = 0.25
const EMBER_PEEK: float = 34.0

@export
var halo: Texture2D = null
var course: PlatformerCourse = null
var things: Array[PlatformerThing] = []
var clock: int = 0

func show_state(course: PlatformerCourse, things: Array[PlatformerThing]) -> void:
	self.course = course
	self.things = things
	clock = course.clock

func _process(_delta: float) -> void:
	self.queue_redraw()

func _draw() -> void:
	for thing: PlatformerThing in things:
		self.draw_halo(thing)
	for thing: PlatformerThing in things:
		self.draw_track(thing)
	for thing: PlatformerThing in things:
		self.draw_thing(thing)

func place_of(thing: PlatformerThing) -> Vector2:
	var before: Vector2 = Vector2(thing.x_at(clock - 1), thing.y_at(clock - 1))
	var now: Vector2 = Vector2(thing.x_at(clock), thing.y_at(clock))
	return before.lerp(now, Engine.get_physics_interpolation_fraction())

func ticks_since_touch(thing: PlatformerThing) -> int:
	return clock - course.touches.clock_of(thing)

func is_gone(thing: PlatformerThing) -> bool:
	return course.touches.is_gone(thing, clock)

## From 0 to 1 through the warning before a leap.
func warning_of(thing: PlatformerThing) -> float:
	var left: float = 1.0 - PlatformerThing.AIR_FRACTION - thing.period_fraction(clock)
	return 0.0 if left < 0.0 else maxf(0.0, 1.0 - left / PlatformerThingsView.WARNING_SHARE)

func draw_halo(thing: PlatformerThing) -> void:
	var is_ember: bool = thing.kind.name == "ember"
	if not is_ember and (thing.group != "gem" or self.is_gone(thing)):
		return
	var place: Vector2 = self.place_of(thing)
	var radius: float = 70.0 + 8.0 * sin(clock * 0.1) + (70.0 * self.warning_of(thing) if is_ember else 0.0)
	var area: Rect2 = Rect2(place.x - radius, place.y - 0.5 * thing.height - radius, 2.0 * radius, 2.0 * radius)
	self.draw_texture_rect(halo, area, false, Color(1.0, 0.7, 0.25) if is_ember else Color(0.6, 1.0, 1.0))

## Shows where a platform or a mace will go.
func draw_track(thing: PlatformerThing) -> void:
	if thing.motion != "glide" or thing.group == "enemy":
		return
	var from: Vector2 = Vector2(thing.x, thing.y + (0.5 if thing.group == "platform" else -0.5) * thing.height)
	var travel: Vector2 = Vector2(thing.travel_x, thing.travel_y)
	var dots: int = maxi(1, roundi(travel.length() / PlatformerThingsView.TRACK_SPACING))
	for dot: int in range(dots + 1):
		var size: float = 1.7 if dot == 0 or dot == dots else 0.8
		self.stamp("track", 0, (from + (travel * (float(dot) / dots))), size, PlatformerThingsView.TRACK_TINT)

func draw_thing(thing: PlatformerThing) -> void:
	var place: Vector2 = self.place_of(thing)
	var clip: String = thing.kind.name
	match thing.group:
		"coin", "gem", "carrot":
			if self.is_gone(thing):
				return
			place.y += 4.0 * sin(clock * 0.07 + thing.x * 0.012)
			self.stamp(clip, Sheets.frame_after(sheet, clip, clock - roundi(thing.x / 16.0)), place)
		"checkpoint":
			if self.is_gone(thing):
				self.stamp("checkpoint_up", Sheets.frame_after(sheet, "checkpoint_up", clock), place)
			else:
				self.stamp(clip, 0, place)
		"goal":
			self.stamp(clip, Sheets.frame_after(sheet, clip, clock), place)
		"enemy":
			if self.is_gone(thing):
				self.draw_stomped(thing, place)
			else:
				self.draw_enemy(thing, place)
		"hazard":
			self.draw_hazard(thing, place)
		"platform":
			self.draw_platform(thing, place)

func size_of(thing: PlatformerThing) -> Vector2:
	return Vector2((2.0 * thing.half_width) / thing.kind.width, thing.height / thing.kind.height)

func draw_enemy(thing: PlatformerThing, place: Vector2) -> void:
	var clip: String = thing.kind.name
	var size: Vector2 = self.size_of(thing)
	var walks: bool = thing.has_trait("walks")
	var faces_left: bool = thing.period_fraction(clock) >= 0.5 if walks else course.hero.x < place.x
	if faces_left:
		size.x = -size.x
	var played: int = Sheets.frame_after(sheet, clip, clock + thing.index * 7)
	self.draw_frame(clips[clip], self.leap_frame(thing) if thing.kind.motion == "leap" else played, place, size)

## Sitting, crouching, rising, falling.
func leap_frame(thing: PlatformerThing) -> int:
	if thing.travel_fraction(clock) == 0.0:
		return 1 if self.warning_of(thing) > 0.0 else 0
	return 2 if thing.travel_fraction(clock + 1) > thing.travel_fraction(clock) else 3

func draw_stomped(thing: PlatformerThing, place: Vector2) -> void:
	var ticks: int = self.ticks_since_touch(thing)
	if ticks >= PlatformerThingsView.FLAT_TICKS:
		self.draw_returning(thing, place, thing.kind.respawn_ticks - ticks)
		return
	var stomped_at: int = clock - ticks
	var drop: float = 0.0 if thing.has_trait("stands") else 0.35 * ticks * ticks
	var fade: Color = Color(Color.WHITE, minf(1.0, (PlatformerThingsView.FLAT_TICKS - ticks) / 6.0))
	var spot: Vector2 = Vector2(thing.x_at(stomped_at), thing.y_at(stomped_at) + drop)
	self.draw_frame(clips[str(thing.kind.name) + "_flat"], 0, spot, self.size_of(thing), fade)

func draw_returning(thing: PlatformerThing, place: Vector2, ticks_left: int) -> void:
	if thing.kind.respawn_ticks == 0 or ticks_left > PlatformerThingsView.RETURN_TICKS:
		return
	var opacity: float = 0.6 * (1.0 - float(ticks_left) / PlatformerThingsView.RETURN_TICKS)
	self.draw_frame(clips[thing.kind.name], 0, place, self.size_of(thing), Color(Color.WHITE, opacity))

func draw_hazard(thing: PlatformerThing, place: Vector2) -> void:
	var clip: String = thing.kind.name
	var size: Vector2 = self.size_of(thing)
	var middle: Vector2 = Vector2(place.x, place.y - 0.5 * thing.height)
	if thing.kind.motion == "glide":
		self.draw_frame(clips[clip], 0, middle, size, Color.WHITE, clock * 0.06)
	elif thing.kind.motion == "leap":
		middle.y -= PlatformerThingsView.EMBER_PEEK * self.warning_of(thing)
		if thing.travel_fraction(clock + 1) > thing.travel_fraction(clock):
			size.y *= 1.15
		self.draw_frame(clips[clip], Sheets.frame_after(sheet, clip, clock), middle, size)
	else:
		# A row that was stretched gets more spikes, not wider ones.
		var count: int = maxi(1, roundi(size.x))
		for index: int in range(count):
			var x: float = place.x + thing.half_width * (float(2 * index + 1) / count - 1.0)
			self.draw_frame(clips[clip], 0, Vector2(x, place.y), Vector2(size.x / count, size.y))

func draw_platform(thing: PlatformerThing, place: Vector2) -> void:
	var touches: PlatformerTouches = course.touches
	var ticks: int = self.ticks_since_touch(thing)
	var index: int = 0
	if self.is_gone(thing):
		self.draw_returning(thing, place, PlatformerKinds.CRUMBLE_TICKS + thing.kind.respawn_ticks - ticks)
		return
	if thing.has_trait("springs") and not touches.is_untouched(thing):
		index = 1 + floori(ticks / PlatformerThingsView.SPRING_TICKS)
		if index >= (clips[thing.kind.name] as Clip).frame_count:
			index = 0
	var shake: float = sin(ticks * 1.9) if thing.has_trait("crumbles") and touches.is_cracking(thing, clock) else 0.0
	place.x += shake * (1.5 + ticks * 0.08)
	self.draw_frame(clips[thing.kind.name], index, place, self.size_of(thing), Color.WHITE, shake * 0.02)
