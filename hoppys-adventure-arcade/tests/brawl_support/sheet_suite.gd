# Generated from ts-src/tests/brawl_support/sheet_suite.ts. Edit that file, not this one. [1ace636e]

## The base of the suites that check baked art, as Godot has imported it.
extends TestSuite
class_name BrawlSheetSuite

## Sheets are baked at twice the rules' pixels.
const SCALE: float = 2.0
## Anything fainter is a glow, or the smoothed rim of an outline.
const SOLID_ALPHA: float = 0.78

## Several checks in a row read one sheet, so the last one is kept.
var decoded_texture: Texture2D = null
var decoded: Image = Image.new()

func load_sheet(path: String) -> SpriteFrames:
	return load(path)

## Decompressed and without mipmaps, so that regions of it can be copied.
func pixels_of(texture: Texture2D) -> Image:
	if texture == decoded_texture:
		return decoded
	decoded_texture = texture
	decoded = texture.get_image().duplicate()
	decoded.clear_mipmaps()
	decoded.decompress()
	decoded.convert(Image.FORMAT_RGBA8)
	return decoded

func read_json(path: String) -> Dictionary:
	return JSON.parse_string(FileAccess.get_file_as_string(path))

## `clips` are names with spaces between. `run:6` has just six frames, and `run` at least one.
func check_clips(sheet: SpriteFrames, clips: String) -> void:
	for entry: String in JsText.split(clips, " "):
		var clip: String = entry.get_slice(":", 0)
		var subject: String = self.name_of(sheet) + " " + clip
		if not self.check(sheet.has_animation(clip) and sheet.get_frame_count(clip) > 0, subject + " exists"):
			continue
		var frames: int = sheet.get_frame_count(clip)
		if entry.contains(":"):
			self.equal(frames, entry.get_slice(":", 1).to_int(), "the frames of " + subject)
		if sheet.has_animation(clip + "_left"):
			self.equal(sheet.get_frame_count(clip + "_left"), frames, subject)

## Every frame is painted, has the same cell with the pivot in it, and stays clear of that cell's edges.
func check_cells(sheet: SpriteFrames) -> void:
	var first: AtlasTexture = self.frame_of(sheet, sheet.get_animation_names().get(0), 0)
	var atlas: Image = self.pixels_of(first.atlas)
	var cell: Rect2 = Rect2(Vector2.ZERO, first.get_size())
	self.check(cell.has_point(self.pivot_of(sheet)), "the pivot of " + self.name_of(sheet) + " is in its cell")
	for clip: String in sheet.get_animation_names():
		for index: int in range(sheet.get_frame_count(clip)):
			var frame: AtlasTexture = self.frame_of(sheet, clip, index)
			var subject: String = self.name_of(sheet) + " " + clip + " " + str(index)
			var pixels: Image = atlas.get_region(Rect2i(frame.region))
			self.equal(frame.get_size(), cell.size, "the cell of " + subject)
			self.check(not pixels.is_invisible(), subject + " is painted")
			self.check(not self.is_cut_off(pixels, Vector2i(frame.margin.position), Vector2i(cell.size)), subject + " fits")

## Whether a picture, lying at `offset` in a cell, has solid paint on one of the cell's edges.
func is_cut_off(pixels: Image, offset: Vector2i, cell: Vector2i) -> bool:
	var width: int = pixels.get_width()
	var height: int = pixels.get_height()
	return ((offset.x <= 0 and self.has_paint(pixels, Rect2i(0, 0, 1, height)))
			or (offset.y <= 0 and self.has_paint(pixels, Rect2i(0, 0, width, 1)))
			or (offset.x + width >= cell.x and self.has_paint(pixels, Rect2i(width - 1, 0, 1, height)))
			or (offset.y + height >= cell.y and self.has_paint(pixels, Rect2i(0, height - 1, width, 1))))

## What a clip's first frame covers, in rules pixels from the pivot.
func bounds_of(sheet: SpriteFrames, clip: String) -> Rect2:
	var frame: AtlasTexture = self.frame_of(sheet, clip, 0)
	var used: Rect2 = Rect2(self.pixels_of(frame.atlas).get_region(Rect2i(frame.region)).get_used_rect())
	var corner: Vector2 = ((used.position + frame.margin.position) - self.pivot_of(sheet))
	return Rect2((corner / BrawlSheetSuite.SCALE), (used.size / BrawlSheetSuite.SCALE))

## How far the solid paint of a clip's first frame rises above the pivot, in rules pixels.
func painted_height_of(sheet: SpriteFrames, clip: String) -> float:
	var frame: AtlasTexture = self.frame_of(sheet, clip, 0)
	var pixels: Image = self.pixels_of(frame.atlas).get_region(Rect2i(frame.region))
	var top: int = 0
	while top < pixels.get_height() and not self.has_paint(pixels, Rect2i(0, top, pixels.get_width(), 1)):
		top += 1
	return (self.pivot_of(sheet).y - frame.margin.position.y - top) / BrawlSheetSuite.SCALE

## One point for each frame of the clip, in rules pixels from the pivot.
func anchors_of(sheet: SpriteFrames, anchor: String, clip: String) -> Array[Vector2]:
	var tracks: Dictionary = (sheet.get_meta("anchors") as Dictionary).get(anchor, {})
	var points: Array[Vector2] = []
	points.assign(Array(tracks.get(clip, []), TYPE_VECTOR2, &"", null))
	self.equal(points.size(), sheet.get_frame_count(clip), "the " + anchor + " anchors of " + self.name_of(sheet) + " " + clip)
	return points

func pivot_of(sheet: SpriteFrames) -> Vector2:
	return sheet.get_meta("pivot")

func height_of(sheet: SpriteFrames) -> float:
	return sheet.get_meta("height")

func frame_of(sheet: SpriteFrames, clip: String, index: int) -> AtlasTexture:
	return sheet.get_frame_texture(clip, index)

func name_of(sheet: SpriteFrames) -> String:
	return sheet.resource_path.get_file().get_basename()

func has_paint(pixels: Image, area: Rect2i) -> bool:
	for y: int in range(area.position.y, area.end.y):
		for x: int in range(area.position.x, area.end.x):
			if pixels.get_pixel(x, y).a > BrawlSheetSuite.SOLID_ALPHA:
				return true
	return false
