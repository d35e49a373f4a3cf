# Generated from ts-src/modes/beatem_up/content/code_city/threats.ts. Edit that file, not this one. [81e02440]

@tool
extends RefCounted
class_name BeatemUpContentCodeCityThreats

# The attacks of hazards and bosses. An enemy's attack is on its own row.

# Hazards.

static var INJECTION_BOMB: Dictionary = BeatemUpContentThreatShapes.circle({
	"name": "injection_bomb",
	"warn_ticks": 78,
	"flight_ticks": 36,
	"half_width_px": 66.0,
	"half_depth_px": 48.0,
	"height_px": 70.0,
	"projectile": "injection_bomb",
	"sounds": {"warn": "warn_bomb"},
})

static var SCANNER_COLUMN: Dictionary = BeatemUpContentThreatShapes.column({
	"name": "scanner_column",
	"warn_ticks": 66,
	"live_ticks": 36,
	"sounds": {"warn": "warn_scanner", "fire": "scanner_beam"},
})

static var SERVER_BREACH: Dictionary = BeatemUpContentThreatShapes.breach({"name": "server_breach", "warn_ticks": 66, "sounds": {"shot": "shockwave"}})

static var DETACHED_HEAD: Dictionary = BeatemUpContentThreatShapes.trap({"name": "detached_head", "warn_ticks": 60, "status": BeatemUpContentStatuses.Status.CONFUSED})

static var COMMIT_LANE: Dictionary = BeatemUpContentThreatShapes.aim({
	"name": "commit_lane",
	"warn_ticks": 60,
	"live_ticks": 19,
	"projectile": "commit",
	"shot_speed": 8.0,
	"sounds": {"warn": "warn_lane", "shot": "commit"},
})

# Bosses.

static var STACK_SLAM: Dictionary = BeatemUpContentThreatShapes.slam({
	"name": "stack_slam",
	"warn_ticks": 72,
	"projectile": "stack_frame",
	"shot_speed": 5.5,
	"headings": BeatemUpContentHeadings.BOTH_WAYS,
})

static var STACK_DASH: Dictionary = BeatemUpContentThreatShapes.dash({"name": "stack_dash", "warn_ticks": 48})

static var EXPLOIT_SLAM: Dictionary = BeatemUpContentThreatShapes.slam({
	"name": "exploit_slam",
	"warn_ticks": 64,
	"flight_ticks": 26,
	"projectile": "exploit",
	"shot_speed": 7.0,
	"headings": BeatemUpContentHeadings.BOTH_WAYS,
})

static var EXPLOIT_DASH: Dictionary = BeatemUpContentThreatShapes.dash({"name": "exploit_dash", "warn_ticks": 44, "live_ticks": 62, "half_width_px": 60.0})

static var CONFLICT_SWEEP: Dictionary = BeatemUpContentThreatShapes.swipe({
	"name": "conflict_sweep",
	"warn_ticks": 75,
	"flight_ticks": 39,
	"live_ticks": 6,
	"half_width_px": 230.0,
	"half_depth_px": 44.0,
	"height_px": 40.0,
	"sounds": {"fire": "shockwave"},
})

static var CONFLICT_SLAM: Dictionary = BeatemUpContentThreatShapes.slam({
	"name": "conflict_slam",
	"warn_ticks": 72,
	"flight_ticks": 39,
	"live_ticks": 6,
	"half_width_px": 120.0,
	"half_depth_px": 72.0,
})

static var CHAOS_SLAM: Dictionary = BeatemUpContentThreatShapes.slam({
	"name": "chaos_slam",
	"warn_ticks": 64,
	"flight_ticks": 39,
	"live_ticks": 6,
	"half_width_px": 120.0,
	"half_depth_px": 72.0,
})

static var OURS_VOLLEY: Dictionary = BeatemUpContentThreatShapes.aim({"name": "ours_volley", "warn_ticks": 44, "projectile": "marker_ours"})

static var THEIRS_VOLLEY: Dictionary = BeatemUpContentThreatShapes.aim({"name": "theirs_volley", "warn_ticks": 44, "projectile": "marker_theirs"})

static var MARKER_STORM: Dictionary = BeatemUpContentThreatShapes.aim({
	"name": "marker_storm",
	"warn_ticks": 60,
	"live_ticks": 37,
	"projectile": "marker_theirs",
	"shot_speed": 7.5,
})
