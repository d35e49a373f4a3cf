# Generated from ts-src/modes/beatem_up/content/threat_shapes.ts. Edit that file, not this one. [6c663ba4]

@tool
extends RefCounted
class_name BeatemUpContentThreatShapes

# Makes each kind of threat from the fields that are special about it. The other fields take the defaults here.

# type ThreatRow = Row<ThreatSpec, 'name' | 'warn_ticks'>;

## Higher than any jump.
const UNJUMPABLE_PX: float = 999.0

static func threat(defaults: Dictionary, row: Dictionary) -> Dictionary:
	return JsRecord.merged([{
		"flight_ticks": 0,
		"live_ticks": 4,
		"half_width_px": 48.0,
		"half_depth_px": 32.0,
		"height_px": 45.0,
		"sweep_px": 0.0,
		"projectile": "",
		"shot_speed": 0.0,
		"headings": [] as Array[Dictionary],
		"body": "",
		"impact": "",
		"hint": "",
	}, defaults, row, {
		"sounds": JsRecord.merged([defaults.get("sounds"), row.get("sounds")]),
	}])

## A rectangle that stays where it is marked.
static func swipe(row: Dictionary) -> Dictionary:
	return threat({"shape": "swipe", "sounds": {"fire": "sweep"}}, row)

## An ellipse that stays where it is marked. With `flight_ticks` and a `projectile`, it is a thrown bomb.
static func circle(row: Dictionary) -> Dictionary:
	var area: Dictionary = {"half_width_px": 60.0, "half_depth_px": 42.0, "height_px": 60.0}
	return threat(JsRecord.merged([{"shape": "circle"}, area, {"sounds": {"fire": "explosion"}}]), row)

## The circle that a boss leaps onto. It fires in silence, because the landing has a sound.
static func slam(row: Dictionary) -> Dictionary:
	return threat({"shape": "circle", "flight_ticks": 30, "half_width_px": 92.0, "half_depth_px": 56.0, "height_px": 70.0}, row)

## A rectangle that travels `sweep_px` along the street, and carries its owner.
static func lane(row: Dictionary) -> Dictionary:
	var area: Dictionary = {"half_width_px": 44.0, "half_depth_px": 30.0, "sweep_px": 70.0}
	return threat(JsRecord.merged([{"shape": "lane", "live_ticks": 8}, area, {"sounds": {"fire": "lunge"}}]), row)

## The lane of a boss's charge across the room.
static func dash(row: Dictionary) -> Dictionary:
	var area: Dictionary = {"half_width_px": 56.0, "half_depth_px": 42.0, "height_px": UNJUMPABLE_PX, "sweep_px": 900.0}
	return threat(JsRecord.merged([{"shape": "lane", "live_ticks": 78}, area, {"sounds": {"warn": "warn_dash", "fire": "boss_dash"}}]), row)

## A strip across every lane.
static func column(row: Dictionary) -> Dictionary:
	var area: Dictionary = {
		"half_width_px": 34.0,
		"half_depth_px": BeatemUpContentCatalog.DEPTH_PX,
		"height_px": UNJUMPABLE_PX,
	}
	return threat(JsRecord.merged([{"shape": "column", "live_ticks": 20}, area, {"sounds": {"warn": "warn_thunder", "fire": "thunder"}}]), row)

## A small ellipse that stays live until it has hurt someone, or for `live_ticks`.
static func trap(row: Dictionary) -> Dictionary:
	var area: Dictionary = {"half_width_px": 40.0, "half_depth_px": 28.0, "height_px": 20.0}
	return threat(JsRecord.merged([{"shape": "trap", "live_ticks": 360}, area, {"sounds": {"warn": "warn_trap", "fire": "trap_set"}}]), row)

## An ellipse that also shoots in four directions.
static func breach(row: Dictionary) -> Dictionary:
	var area: Dictionary = {"half_width_px": 100.0, "half_depth_px": 62.0, "height_px": 35.0}
	var shots: Dictionary = {"projectile": "shockwave", "shot_speed": 4.2, "headings": BeatemUpContentHeadings.CROSS}
	return threat(JsRecord.merged([{"shape": "breach"}, area, shots, {"sounds": {"warn": "warn_breach"}}]), row)

## No area, only a shot for each heading. It shoots again every `BURST_GAP_TICKS` of its `live_ticks`.
static func aim(row: Dictionary) -> Dictionary:
	var area: Dictionary = {"half_width_px": 0.0, "half_depth_px": 24.0, "height_px": 0.0}
	var shots: Dictionary = {"live_ticks": 1, "shot_speed": 7.0, "headings": BeatemUpContentHeadings.AHEAD}
	return threat(JsRecord.merged([{"shape": "aim"}, area, shots, {"sounds": {"warn": "warn_volley"}}]), row)
