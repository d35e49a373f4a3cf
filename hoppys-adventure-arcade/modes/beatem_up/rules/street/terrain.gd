# Generated from ts-src/modes/beatem_up/rules/street/terrain.ts. Edit that file, not this one. [aa495c1a]

# interface Offset {
#   x: float;
#   y: float;
# }

## The district's props, and how bodies get round them.
@tool
extends RefCounted
class_name BrawlTerrain

## How far ahead a walker notices a prop.
const LOOK_AHEAD_PX: float = 14.0
const PUSH_OUT_SPEED: float = 4.0
## The street is cut into strips this wide, so that a body looks only at the props beside it.
const STRIP_PX: float = 32.0

var props: Array = []
## For each strip, the props that come within `LOOK_AHEAD_PX` of it. The first and last strips have no outer edge.
var strips: Array[Array] = [[] as Array[BrawlProp]]

## The way to pass a prop: toward the wanted lane, unless the kerb shuts that side.
static func open_side(prop: BrawlProp, wanted_y: float) -> int:
	if prop.y < BeatemUpContentCatalog.PROP_HALF_DEPTH_PX:
		return 1
	if prop.y > BeatemUpContentCatalog.DEPTH_PX - BeatemUpContentCatalog.PROP_HALF_DEPTH_PX:
		return -1
	return -1 if wanted_y < prop.y else 1

func clear() -> void:
	props = []
	strips = [[] as Array[BrawlProp]]

func add(world: BrawlWorld, placement: Dictionary, room_x: float) -> void:
	var prop: BrawlProp = BrawlProp.new(JsArray.index_of(world.campaign.props, placement.prop), placement.prop)
	prop.id = world.new_id()
	prop.place(room_x + placement.x, placement.y)
	# Rolled even when the room names the drop, so that naming one changes no later roll.
	var random_drop: Dictionary = prop.spec.drops[Js.index(world.dice.roll(0, (prop.spec.drops as Array).size() - 1))]
	prop.contents = JsArray.index_of(world.campaign.loot, placement.get("drop") if placement.get("drop") != null else random_drop)
	self.list(prop)

## True when no prop can stop a step of up to `step_px` on each axis from here, or call for a detour.
func is_open_around(at_x: float, at_y: float, step_px: float) -> bool:
	if step_px > BrawlTerrain.LOOK_AHEAD_PX:
		return false
	var strip: int = clampi(roundi(at_x / BrawlTerrain.STRIP_PX), 0, strips.size() - 1)
	for prop: BrawlProp in strips[strip if strip >= 0 else Js.index(strip)]:
		if absf(prop.y - at_y) <= BeatemUpContentCatalog.PROP_HALF_DEPTH_PX + BrawlTerrain.LOOK_AHEAD_PX:
			return false
	return true

## The standing prop that covers this spot.
func prop_at(at_x: float, at_y: float, at_z: float = 0.0) -> BrawlProp:
	var strip: int = clampi(roundi(at_x / BrawlTerrain.STRIP_PX), 0, strips.size() - 1)
	for prop: BrawlProp in strips[strip if strip >= 0 else Js.index(strip)]:
		if (absf(prop.x - at_x) >= BeatemUpContentCatalog.PROP_HALF_WIDTH_PX
				or absf(prop.y - at_y) >= BeatemUpContentCatalog.PROP_HALF_DEPTH_PX):
			continue
		if prop.hp > 0 and at_z < prop.spec.height_px:
			return prop
	return null

## Moves a body as far as props and kerbs allow. One that has landed in a prop is eased out of it.
func slide(body: BrawlBody, step_x: float, step_y: float) -> void:
	if self.is_open_around(body.x, body.y, absf(step_x) + absf(step_y)):
		body.x += step_x
		if step_y != 0.0:
			body.y = clampf(body.y + step_y, 0.0, BeatemUpContentCatalog.DEPTH_PX)
		return
	var around: BrawlProp = self.prop_at(body.x, body.y, body.z)
	if around != null:
		var push_y: float = BrawlTerrain.open_side(around, body.y) * BrawlTerrain.PUSH_OUT_SPEED
		body.y = clampf(body.y + push_y, 0.0, BeatemUpContentCatalog.DEPTH_PX)
		return
	if step_x != 0.0 and self.prop_at(body.x + step_x, body.y, body.z) == null:
		body.x += step_x
	var next_y: float = clampf(body.y + step_y, 0.0, BeatemUpContentCatalog.DEPTH_PX)
	if step_y != 0.0 and self.prop_at(body.x, next_y, body.z) == null:
		body.y = next_y

## As `slide`, for an enemy: it may still be outside the room, but never gets further out.
func slide_within(world: BrawlWorld, body: BrawlBody, step_x: float, step_y: float) -> void:
	var from_x: float = body.x
	self.slide(body, step_x, step_y)
	var inside_x: float = world.encounter.within(body.x)
	if inside_x != body.x:
		body.x = clampf(body.x, JsNumber.min(from_x, inside_x), JsNumber.max(from_x, inside_x))

## Bends the way to a goal, `off_x` and `off_y` away, round any prop that is just ahead.
func detour(body: BrawlBody, off_x: float, off_y: float) -> Dictionary:
	var look_px: float = BrawlTerrain.LOOK_AHEAD_PX
	var ahead_x: float = body.x + clampf(off_x, -look_px, look_px)
	var beside: BrawlProp = self.prop_at(ahead_x, body.y)
	if beside != null:
		return {"x": off_x, "y": BrawlTerrain.open_side(beside, body.y + off_y) * look_px}
	var across: BrawlProp = self.prop_at(ahead_x, body.y + clampf(off_y, -look_px, look_px))
	if across == null:
		return {"x": off_x, "y": off_y}
	# Walk along the prop's side: on to a goal that lies past it, or else out by the nearer end.
	var is_past: bool = absf(body.x + off_x - across.x) >= BeatemUpContentCatalog.PROP_HALF_WIDTH_PX
	return {"x": off_x if is_past else across.side_of(body) * look_px, "y": 0.0}

## Smashes the prop that a boss, or a charging enemy, is standing in.
func trample(world: BrawlWorld, body: BrawlBody) -> void:
	var prop: BrawlProp = self.prop_at(body.x, body.y, body.z)
	if prop != null:
		prop.smash(world)

func sync(tape: Tape, campaign: BrawlCampaign) -> void:
	if tape.is_reading:
		self.clear()
	for index: int in range(tape.whole(props.size())):
		var row: int = tape.whole(0 if tape.is_reading else (props[index] as BrawlProp).row)
		var prop: BrawlProp = BrawlProp.new(row, campaign.props[row if row >= 0 else Js.index(row)]) if tape.is_reading else props[index]
		prop.sync(tape)
		if tape.is_reading:
			self.list(prop)

func list(prop: BrawlProp) -> void:
	var reach_px: float = BeatemUpContentCatalog.PROP_HALF_WIDTH_PX + BrawlTerrain.LOOK_AHEAD_PX
	var first: int = maxi(0, roundi((prop.x - reach_px) / BrawlTerrain.STRIP_PX))
	var last: int = maxi(0, roundi((prop.x + reach_px) / BrawlTerrain.STRIP_PX))
	while strips.size() <= last + 1:
		strips.append([] as Array[BrawlProp])
	for strip: int in range(first, last + 1):
		strips[strip].append(prop)
	props = props + [prop]
