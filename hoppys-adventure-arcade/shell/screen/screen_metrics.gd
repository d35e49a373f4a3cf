# Generated from ts-src/shell/screen/screen_metrics.ts. Edit that file, not this one. [af1baa55]

## What the system says of its screen, in the pixels that scenes are laid out in.
@tool
extends RefCounted
class_name ScreenMetrics

## The design size. A window of another aspect ratio extends its width or its height.
const PICTURE: Vector2 = Vector2(1280.0, 720.0)
const DP_PER_INCH: float = 160.0
const THUMB_DP: float = 48.0

## The part of the window that no cut-out or system bar covers.
static func safe_area(window: Window) -> Rect2:
	var area: Rect2 = Platform.current.safe_area()
	var whole: Rect2 = window.get_visible_rect()
	if not area.has_area():
		return whole
	var shrink: float = ScreenMetrics.shrink(window)
	return whole.intersection(Rect2((area.position * shrink), (area.size * shrink)))

## The least that a thumb can be sure of hitting.
static func thumb_width(window: Window) -> float:
	var dpi: int = Platform.current.dpi()
	return ScreenMetrics.THUMB_DP * (dpi / ScreenMetrics.DP_PER_INCH) * ScreenMetrics.shrink(window)

## From the window's top left corner to the picture's.
static func margin(window: Window) -> Vector2:
	return ((window.get_visible_rect().size - ScreenMetrics.PICTURE) * 0.5)

## From a picture's pixels to the window's. The picture is centred, and as large as fits. No camera affects this.
static func placement(window: Window, picture: Vector2) -> Transform2D:
	var room: Vector2 = window.get_visible_rect().size
	var zoom: float = minf(room.x / picture.x, room.y / picture.y)
	var corner: Vector2 = ((room - (picture * zoom)) * 0.5)
	return Transform2D(0.0, Vector2(zoom, zoom), 0.0, corner)

static func shrink(window: Window) -> float:
	return window.get_visible_rect().size.y / window.size.y
