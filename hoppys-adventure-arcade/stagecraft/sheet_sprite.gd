# Generated from ts-src/stagecraft/sheet_sprite.ts. Edit that file, not this one. [b07bca39]

## Shows one frame of a sheet, standing on its pivot, at the scale that it has in its scene. It never plays by itself.
## It looks a clip up only when the clip changes, and writes a property only when the value changes.
extends AnimatedSprite2D
class_name SheetSprite

const NOT_PLAYING: int = -1_000_000

## Optional. On each change of clip, the sprite uses the first of these sheets that has the clip.
@export
var sheets: Array[SpriteFrames] = []

## The name of the clip on show, without the suffix of a left-facing twin.
var clip: String = ""
var facing: int = 1
## The clip or its left-facing twin, whichever is on show.
var shown: Clip = null
## Multiplies the scene's scale. Change it with `set_stretch`.
var stretch: Vector2 = Vector2.ONE
## Optional: a sprite that is given the same sheet, frame and stretch, as a reflection is. Set it before `use`.
var follower: SheetSprite = null
@onready
var base_scale: Vector2 = scale
var clips: Dictionary = {}
var sheet_height: float = 0.0
## Makes up for a sheet whose `scale` is not the usual one.
var sheet_zoom: float = 1.0
var mirror: float = 1.0
var shown_frame: int = -1
var frames_per_tick: float = 0.0
## How many frames `show_after` last counted, or `NOT_PLAYING`.
var frames_played: int = SheetSprite.NOT_PLAYING

func _ready() -> void:
	# A flip must not be interpolated. The sprite's parents still move smoothly between ticks.
	physics_interpolation_mode = Node.PHYSICS_INTERPOLATION_MODE_OFF
	if sprite_frames != null:
		self.read_sheet(sprite_frames)

func use(sheet: SpriteFrames) -> void:
	if sprite_frames == sheet:
		return
	sprite_frames = sheet
	self.read_sheet(sheet)
	if follower != null:
		follower.use(sheet)

## Lets the sheet be unloaded.
func drop_sheet() -> void:
	sprite_frames = null
	clips = {}
	shown = null
	if follower != null:
		follower.drop_sheet()

func has_clip(clip: String) -> bool:
	return clips.has(clip)

func set_stretch(stretch: Vector2) -> void:
	if stretch == self.stretch:
		return
	self.stretch = stretch
	self.update_scale()
	if follower != null:
		follower.set_stretch(stretch)

func show_frame(clip: String, frame: int, facing: int = 1) -> void:
	if clip != self.clip or facing != self.facing:
		self.change_clip(clip, facing)
	if frame != shown_frame:
		self.change_frame(mini(frame, shown.frame_count - 1))

## As the clip looks after playing for `ticks` at its own speed.
func show_after(clip: String, ticks: int, facing: int = 1) -> void:
	if clip != self.clip or facing != self.facing:
		self.change_clip(clip, facing)
	var played: int = floori(ticks * frames_per_tick)
	if played == frames_played:
		return
	var frame: int = shown.frame_after(ticks)
	if frame != shown_frame:
		self.change_frame(frame)
	frames_played = played

## Spreads the clip over something that is `share` done.
func show_share(clip: String, share: float, facing: int = 1) -> void:
	if clip != self.clip or facing != self.facing:
		self.change_clip(clip, facing)
	self.show_frame(clip, shown.frame_at(share), facing)

## Repeats the clip's frames, for a caller that counts frames and not ticks.
func show_cycled(clip: String, count: int, facing: int = 1) -> void:
	if clip != self.clip or facing != self.facing:
		self.change_clip(clip, facing)
	self.show_frame(clip, posmod(count, shown.frame_count), facing)

## From the pivot up to the top of the idle pose, in the parent's pixels.
func height() -> float:
	return sheet_height * scale.y

## A named point of the frame on show, from the pivot, in the parent's pixels.
func anchor(name: String) -> Vector2:
	var point: Vector2 = Sheets.anchor_of(sprite_frames, name, clip, frame)
	return Vector2(point.x * facing * absf(scale.x), point.y * scale.y)

func read_sheet(sheet: SpriteFrames) -> void:
	clips = Sheets.clips_of(sheet)
	sheet_height = Sheets.height_of(sheet)
	sheet_zoom = Sheets.BAKED_SCALE / Sheets.scale_of(sheet)
	centered = false
	offset = Sheets.corner_of(sheet)
	clip = ""
	self.update_scale()

func change_clip(name: String, facing: int) -> void:
	for sheet: SpriteFrames in sheets:
		if not sheet.has_animation(name):
			continue
		self.use(sheet)
		break
	var clip: Clip = clips[name]
	var shown: Clip = clip.left_twin if facing < 0 and clip.left_twin != null else clip
	self.clip = name
	self.facing = facing
	self.shown = shown
	shown_frame = -1
	frames_played = SheetSprite.NOT_PLAYING
	# A clip whose frames differ in length can change frame on any tick.
	frames_per_tick = 1.0 if not shown.frame_ends.is_empty() else shown.frames_per_tick
	animation = shown.name
	mirror = float(facing) if shown == clip else 1.0
	self.update_scale()

func change_frame(frame: int) -> void:
	shown_frame = frame
	frames_played = SheetSprite.NOT_PLAYING
	self.set_frame(frame)
	if follower != null:
		follower.show_frame(clip, frame, facing)

func update_scale() -> void:
	var size: Vector2 = (base_scale * sheet_zoom)
	var scale: Vector2 = Vector2(size.x * stretch.x * mirror, size.y * stretch.y)
	if scale != self.scale:
		self.scale = scale
