# Generated from ts-src/stagecraft/sheets.ts. Edit that file, not this one. [bba00707]

## Reads a sheet: a `SpriteFrames`, baked or made by hand. Its `pivot`, `height`, `anchors` and `scale` metadata are optional.
@tool
extends RefCounted
class_name Sheets

## A sheet's pixels for each pixel of its drawing, which is the unit of `height` and `anchors`.
const BAKED_SCALE: float = 2.0
const LEFT_SUFFIX: String = "_left"
const TABLE_META: String = "_clips"

## The sheet's clips by name. The table is built once and stored on the sheet, so it is freed with the sheet.
static func clips_of(sheet: SpriteFrames) -> Dictionary:
	if not sheet.has_meta(Sheets.TABLE_META):
		# The editor would save the table with the sheet, and may change the sheet at any time.
		if Engine.is_editor_hint():
			return Sheets.read_clips(sheet)
		sheet.set_meta(Sheets.TABLE_META, Sheets.read_clips(sheet))
	return sheet.get_meta(Sheets.TABLE_META)

## The sheet's pixels for each pixel of its drawing.
static func scale_of(sheet: SpriteFrames) -> float:
	return sheet.get_meta("scale", Sheets.BAKED_SCALE)

## From the pivot to a frame's top left corner. The default pivot is the middle of the bottom edge.
static func corner_of(sheet: SpriteFrames) -> Vector2:
	if sheet.has_meta("pivot"):
		return (sheet.get_meta("pivot") * (-1.0))
	for name: String in sheet.get_animation_names():
		if sheet.get_frame_count(name) == 0:
			continue
		return (sheet.get_frame_texture(name, 0).get_size() * Vector2(-0.5, -1.0))
	return Vector2.ZERO

## From the pivot up to the top of the idle pose, in the sheet's pixels. The default is the top of the frame.
static func height_of(sheet: SpriteFrames) -> float:
	if not sheet.has_meta("height"):
		return -Sheets.corner_of(sheet).y
	return sheet.get_meta("height") * Sheets.scale_of(sheet)

## A named point of one frame, from the pivot, in the sheet's pixels. The default is half way up the idle pose.
static func anchor_of(sheet: SpriteFrames, anchor: String, clip: String, frame: int) -> Vector2:
	var anchors: Dictionary = sheet.get_meta("anchors", {})
	var points: Array = (anchors.get(anchor, {}) as Dictionary).get(clip, [])
	if points.is_empty():
		return Vector2(0.0, -0.5 * Sheets.height_of(sheet))
	return (Js.item(points, frame, Js.UNDEFINED) * Sheets.scale_of(sheet))

## The frame that a clip shows after so many ticks, repeating whether or not the clip loops.
static func frame_after(sheet: SpriteFrames, name: String, ticks: int) -> int:
	return (Sheets.clips_of(sheet)[name] as Clip).repeated_frame_after(ticks)

## A clip's first frame, without the empty part of its cell.
static func icon_of(sheet: SpriteFrames, clip: String) -> Texture2D:
	var cell: Texture2D = sheet.get_frame_texture(clip, 0)
	if not cell is AtlasTexture:
		return cell
	var trimmed: AtlasTexture = AtlasTexture.new()
	trimmed.atlas = (cell as AtlasTexture).atlas
	trimmed.region = (cell as AtlasTexture).region
	return trimmed

static func read_clips(sheet: SpriteFrames) -> Dictionary:
	var corner: Vector2 = Sheets.corner_of(sheet)
	var clips: Dictionary = {}
	for name: String in sheet.get_animation_names():
		clips.set(name, Clip.new(sheet, name, corner))
	for name: String in clips.keys():
		if clips.has(name + Sheets.LEFT_SUFFIX):
			(clips[name] as Clip).left_twin = clips[name + Sheets.LEFT_SUFFIX]
	return clips
