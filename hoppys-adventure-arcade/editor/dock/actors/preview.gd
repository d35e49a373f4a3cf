# Generated from ts-src/editor/dock/actors/preview.ts. Edit that file, not this one. [4e8f0a13]

# A stretch of an attack's timeline. `colour` is a name for `DockStyle`.
# interface Span {
#   title: string;
#   colour: string;
#   start: int;
#   ticks: int;
# }

# What one tick shows.
# interface Moment {
#   clip: Clip;
#   frame: int;
#   /** Where the frame's whole cell lies on the game's screen. */
#   cell: Rect2;
#   areas: BrawlAreaList;
# }

## A clip or an attack, worked out tick by tick. The actor starts at `START` and faces right.
@tool
extends RefCounted
class_name DockPreview

const START: Vector2 = Vector2(0.0, 0.5 * BeatemUpContentCatalog.DEPTH_PX)

var facts: Array[String] = []
var spans: Array[Dictionary] = []
var moments: Array[Dictionary] = []
## All that must be in view, on the game's screen.
var bounds: Rect2 = Rect2(BrawlLens.point(DockPreview.START.x, DockPreview.START.y), Vector2.ZERO)

var clips: DockActorClips
func _init(clips: DockActorClips) -> void:
	self.clips = clips

## One play of a clip, at its own speed.
static func of_clip(clips: DockActorClips, name: String) -> DockPreview:
	var preview: DockPreview = DockPreview.new(clips)
	var clip: Clip = clips.first_of([name])
	var ticks: int = maxi(1, clip.duration_ticks()) if clip.frames_per_tick > 0.0 else 1
	for tick: int in range(ticks):
		var body: BrawlBody = DockPreview.body_at(0.0)
		var areas: BrawlAreaList = BrawlAreaList.new()
		areas.add_feet(body)
		preview.add(clip, clip.frame_after(tick), body, areas)
	var frames: String = str(clip.frame_count) + " frame" + ("" if clip.frame_count == 1 else "s")
	preview.facts = [frames, "Loops" if clip.is_loop else "Plays once"]
	return preview

static func body_at(ahead_px: float) -> BrawlBody:
	var body: BrawlBody = BrawlBody.new()
	body.place(DockPreview.START.x + ahead_px, DockPreview.START.y)
	return body

## Adds the next tick. Its areas so far are kept in view.
func add(clip: Clip, wanted_frame: int, body: BrawlBody, areas: BrawlAreaList) -> void:
	var frame: int = mini(wanted_frame, clip.frame_count - 1)
	var texture: Texture2D = clip.frames[frame]
	var to_screen: Transform2D = Transform2D(
		0.0,
		(Vector2.ONE * clips.zoom_of(clip)),
		0.0,
		BrawlLens.over(body, 0.0),
	)
	var cell: Rect2 = Rect2(clip.corner, texture.get_size())
	var painted: Rect2 = Rect2((clip.corner + (texture as AtlasTexture).margin.position), (texture as AtlasTexture).region.size) if texture is AtlasTexture else cell
	moments.append({"clip": clip, "frame": frame, "cell": (to_screen * cell), "areas": areas})
	bounds = bounds.merge((to_screen * painted))
	for outline: PackedVector2Array in areas.outlines:
		for point: Vector2 in outline:
			bounds = bounds.expand(point)

func add_span(title: String, colour: String, start: int, ticks: int) -> void:
	if ticks > 0:
		spans.append({"title": title, "colour": colour, "start": start, "ticks": ticks})

## Whether this tick shows another picture than the one before it.
func starts_frame(tick: int) -> bool:
	if tick == 0:
		return true
	var before: Dictionary = moments[tick - 1]
	var now: Dictionary = moments[tick]
	return before.clip != now.clip or before.frame != now.frame

## The nearest tick on which a frame starts, going forward (1) or back (-1) and round the ends.
func frame_start_from(tick: int, way: int) -> int:
	var next: int = posmod(tick + way, moments.size())
	while not self.starts_frame(next):
		next = posmod(next + way, moments.size())
	return next
