# Generated from ts-src/modes/beatem_up/view/sheet_sprite.ts. Edit that file, not this one. [204abbf6]

## Shows one frame of a baked sheet, standing on its pivot. It never plays by itself: a tick count picks the frame.
extends AnimatedSprite2D
class_name BrawlSheetSprite

const LEFT_SUFFIX: String = "_left"

## The clip on show, without the suffix of a left-facing twin.
var clip: String = ""
var facing: int = 1
## Multiplies the sheet's size on screen. Set it before showing a frame.
var stretch: Vector2 = Vector2.ONE
## From the pivot to the top of the idle pose, in rules pixels.
var height_px: float = 0.0
var frame_count: int = 1
var frames_per_tick: float = 0.0
var is_loop: bool = false
var mirror: float = 1.0
var shown_stretch: Vector2 = Vector2.ONE

func _ready() -> void:
	# A flip or a new frame must be a cut. Only the nodes above this one glide between ticks.
	physics_interpolation_mode = Node.PHYSICS_INTERPOLATION_MODE_OFF
	if sprite_frames != null:
		self.read_sheet()

func use(sheet: SpriteFrames) -> void:
	if sprite_frames == sheet:
		return
	sprite_frames = sheet
	self.read_sheet()

## Lets its sheet be unloaded.
func drop_sheet() -> void:
	sprite_frames = null

func sheet() -> SpriteFrames:
	return sprite_frames

func has_clip(clip: String) -> bool:
	return self.sheet().has_animation(clip)

func show_frame(clip: String, index: int, facing: int = 1) -> void:
	self.select(clip, facing)
	frame = mini(index, frame_count - 1)

## As the clip looks after playing for so long at its own speed. One that does not loop holds its last frame.
func show_after(clip: String, ticks: int, facing: int = 1) -> void:
	self.select(clip, facing)
	self.wind_to(ticks)

## As `show_after`, with the clip that is on show.
func wind_to(ticks: int) -> void:
	var index: int = floori(ticks * frames_per_tick)
	frame = index % frame_count if is_loop else mini(index, frame_count - 1)

## Spreads the clip over something that is `share` done.
func show_share(clip: String, share: float, facing: int = 1) -> void:
	self.select(clip, facing)
	frame = clampi(floori(share * frame_count), 0, frame_count - 1)

func copy(other: BrawlSheetSprite) -> void:
	self.use(other.sheet())
	self.show_frame(other.clip, other.frame, other.facing)

func clip_ticks() -> int:
	return ceili(frame_count / frames_per_tick)

## A landmark of the frame on show, in screen pixels from the pivot. The sprite's middle when it has none.
func anchor(landmark: String) -> Vector2:
	var anchors: Dictionary = self.sheet().get_meta("anchors")
	var clips: Dictionary = anchors.get(landmark, {})
	var points: Array = clips.get(clip, [])
	var point: Vector2 = Vector2(0.0, -0.5 * height_px) if points.is_empty() else Js.item(points, frame, Js.UNDEFINED)
	return Vector2(point.x * facing * stretch.x * BrawlLens.ZOOM, point.y * stretch.y * BrawlLens.ZOOM)

func read_sheet() -> void:
	var pivot: Vector2 = self.sheet().get_meta("pivot")
	centered = false
	offset = Vector2(-pivot.x, -pivot.y)
	height_px = self.sheet().get_meta("height")
	clip = ""

func select(clip: String, facing: int) -> void:
	if clip != self.clip or facing != self.facing:
		self.change_clip(clip, facing)
	elif stretch == shown_stretch:
		return
	shown_stretch = stretch
	scale = Vector2(mirror * stretch.x * BrawlLens.SHEET_SCALE, stretch.y * BrawlLens.SHEET_SCALE)

func change_clip(clip: String, facing: int) -> void:
	var sheet: SpriteFrames = self.sheet()
	var has_twin: bool = facing < 0 and sheet.has_animation(clip + BrawlSheetSprite.LEFT_SUFFIX)
	self.clip = clip
	self.facing = facing
	animation = clip + BrawlSheetSprite.LEFT_SUFFIX if has_twin else clip
	mirror = 1.0 if has_twin else float(facing)
	frame_count = sheet.get_frame_count(clip)
	frames_per_tick = sheet.get_animation_speed(clip) / Simulation.TICKS_PER_SECOND
	is_loop = sheet.get_animation_loop(clip)
