# Generated from ts-src/modes/beatem_up/view/actors/hand_made_sheet.ts. Edit that file, not this one. [f4eb3878]

## Makes a whole actor's sheet from any `SpriteFrames`. It works on a copy, so that the editor never saves the result.
@tool
extends RefCounted
class_name BrawlHandMadeSheet

## A sheet with fewer pixels than this for each rules pixel is drawn enlarged, and is taken for pixel art.
const PIXEL_ART_SCALE: float = 1.0

var original: SpriteFrames
var frame_counts: JsMap = JsMap.new()
## Every frame stands on the middle of this cell's bottom edge.
var cell: Vector2 = Vector2.ZERO
var is_pixel_art: bool = false

func _init(original: SpriteFrames) -> void:
	self.original = original
	for clip: String in original.get_animation_names():
		for frame: int in range(original.get_frame_count(clip)):
			var texture: Texture2D = original.get_frame_texture(clip, frame)
			if texture == null:
				continue
			cell = cell.max(texture.get_size())
			frame_counts.store(clip, original.get_frame_count(clip))

## A sheet with every clip and all metadata. It stands `usual_height_px` tall, unless the original has a `height`.
func completed(usual_height_px: float) -> SpriteFrames:
	var sheet: SpriteFrames = SpriteFrames.new()
	var sources: Array[Dictionary] = BeatemUpViewActorsClipNames.find_sources(frame_counts)
	var standing: AtlasTexture = self.in_cell(original.get_frame_texture(sources[0].source, 0))
	var pixels: Image = self.pixels_of(standing)
	var body: Rect2 = self.painted_area(pixels, Rect2(Vector2.ZERO, cell))
	# A weapon or a tail may reach far to one side, so the lowest quarter gives the middle.
	var feet: Rect2 = self.painted_area(pixels, body.grow_side(Side.SIDE_TOP, -floori(0.75 * body.size.y)))
	var pivot: Vector2 = original.get_meta("pivot", Vector2(feet.get_center().x, body.end.y))
	var height_px: float = original.get_meta("height", usual_height_px)
	var scale: float = original.get_meta("scale", maxf(1.0, pivot.y - body.position.y) / height_px)
	sheet.set_meta("pivot", pivot)
	sheet.set_meta("height", height_px)
	sheet.set_meta("scale", scale)
	sheet.set_meta("anchors", original.get_meta("anchors", {}))
	is_pixel_art = scale < BrawlHandMadeSheet.PIXEL_ART_SCALE
	for item: Dictionary in sources:
		var clip: String = item.clip
		var source: String = item.source
		var frames: Array[int] = item.frames
		var is_loop: bool = item.is_loop
		self.copy_clip(sheet, clip, source, frames, is_loop)
		var twin: String = source + Sheets.LEFT_SUFFIX
		if frame_counts.lookup(twin) == frame_counts.lookup(source):
			self.copy_clip(sheet, clip + Sheets.LEFT_SUFFIX, twin, frames, is_loop)
	sheet.remove_animation("default")
	return sheet

func copy_clip(sheet: SpriteFrames, clip: String, source: String, frames: Array[int], is_loop: bool) -> void:
	sheet.add_animation(clip)
	sheet.set_animation_loop(clip, is_loop)
	sheet.set_animation_speed(clip, original.get_animation_speed(source))
	for frame: int in frames:
		var texture: AtlasTexture = self.in_cell(original.get_frame_texture(source, frame))
		# An export may store an imported picture as an `ImageTexture`.
		var is_picture: bool = texture.atlas is CompressedTexture2D or texture.atlas is ImageTexture
		if is_pixel_art and is_picture:
			var crisp: CanvasTexture = CanvasTexture.new()
			crisp.diffuse_texture = texture.atlas
			crisp.texture_filter = CanvasItem.TEXTURE_FILTER_NEAREST
			texture.atlas = crisp
		sheet.add_frame(clip, texture, original.get_frame_duration(source, frame))

## An empty frame, which the editor can insert, gives a texture that draws nothing.
func in_cell(texture: Texture2D) -> AtlasTexture:
	if texture == null:
		return AtlasTexture.new()
	var framed: AtlasTexture = (texture as AtlasTexture).duplicate() if texture is AtlasTexture else AtlasTexture.new()
	if not texture is AtlasTexture:
		framed.atlas = texture
	if not framed.region.has_area():
		framed.region = Rect2(Vector2.ZERO, texture.get_size())
	var spare: Vector2 = (cell - texture.get_size())
	var offset: Vector2 = (framed.margin.position + Vector2(floorf(0.5 * spare.x), spare.y))
	framed.margin = Rect2(offset, (cell - framed.region.size))
	return framed

## The frame as it lies in the cell.
func pixels_of(frame: AtlasTexture) -> Image:
	var pixels: Image = Image.create_empty(ceili(cell.x), ceili(cell.y), false, Image.FORMAT_RGBA8)
	var image: Image = null if frame.atlas == null else frame.atlas.get_image()
	if image == null:
		return pixels
	var atlas: Image = image.duplicate()
	atlas.decompress()
	atlas.convert(Image.FORMAT_RGBA8)
	pixels.blit_rect(atlas, Rect2i(frame.region), Vector2i(frame.margin.position))
	return pixels

## The part of `area` that has paint, or all of it if none has.
func painted_area(pixels: Image, area: Rect2) -> Rect2:
	var used: Rect2 = Rect2(pixels.get_region(Rect2i(area)).get_used_rect())
	return Rect2((area.position + used.position), used.size) if used.has_area() else area
