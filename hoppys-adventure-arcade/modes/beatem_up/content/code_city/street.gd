# Generated from ts-src/modes/beatem_up/content/code_city/street.ts. Edit that file, not this one. [7b6039c1]

@tool
extends RefCounted
class_name BeatemUpContentCodeCityStreet

# What the rooms hold besides enemies: props, hazards and allies.

static var KIOSK: Dictionary = {
	"name": "kiosk",
	"hp": 2,
	"height_px": 65.0,
	"drops": [BeatemUpContentItems.TOKEN, BeatemUpContentItems.TOKEN, BeatemUpContentItems.SPEED, BeatemUpContentCodeCityWeapons.DEBUG_STICK, BeatemUpContentItems.SLOW] as Array[Dictionary],
}
static var IDE_TERMINAL: Dictionary = {
	"name": "ide_terminal",
	"hp": 3,
	"height_px": 60.0,
	"drops": [BeatemUpContentItems.TOKEN, BeatemUpContentItems.TOKEN, BeatemUpContentItems.SPEED, BeatemUpContentCodeCityWeapons.GIT_BRANCH, BeatemUpContentItems.CONFUSED] as Array[Dictionary],
}
static var SERVER_RACK: Dictionary = {
	"name": "server_rack",
	"hp": 4,
	"height_px": 120.0,
	"drops": [BeatemUpContentItems.TOKEN, BeatemUpContentItems.TOKEN, BeatemUpContentItems.APPROVAL_SHIELD, BeatemUpContentCodeCityWeapons.API_KEY_WHIP, BeatemUpContentItems.STRENGTH_DOWN] as Array[Dictionary],
}
static var CRATE: Dictionary = {
	"name": "crate",
	"hp": 2,
	"height_px": 45.0,
	"drops": [BeatemUpContentItems.TOKEN, BeatemUpContentItems.TOKEN, BeatemUpContentItems.SPEED, BeatemUpContentCodeCityWeapons.LINTER_STAFF, BeatemUpContentItems.SLOW] as Array[Dictionary],
	"sounds": {"hit": "prop_wood", "smash": "break_wood"},
}
static var PILLAR: Dictionary = {
	"name": "pillar",
	"hp": 4,
	"height_px": 140.0,
	"drops": [BeatemUpContentItems.TOKEN, BeatemUpContentItems.TOKEN, BeatemUpContentItems.SPEED, BeatemUpContentCodeCityWeapons.REFACTOR_HAMMER, BeatemUpContentItems.STRENGTH_DOWN] as Array[Dictionary],
	"sounds": {"hit": "prop_stone", "smash": "break_stone"},
}
static var SCAFFOLDING: Dictionary = {
	"name": "scaffolding",
	"hp": 3,
	"height_px": 120.0,
	"drops": [BeatemUpContentItems.TOKEN, BeatemUpContentItems.TOKEN, BeatemUpContentItems.APPROVAL_SHIELD, BeatemUpContentCodeCityWeapons.DEBUG_STICK, BeatemUpContentItems.CONFUSED] as Array[Dictionary],
	"sounds": {"smash": "break_metal"},
}

static var INJECTION_BOMBS: Dictionary = {
	"name": "injection_bombs",
	"threat": BeatemUpContentCodeCityThreats.INJECTION_BOMB,
	"place": "on_player",
	"every_ticks": 460,
}
static var SCANNER_COLUMNS: Dictionary = {
	"name": "scanner_columns",
	"threat": BeatemUpContentCodeCityThreats.SCANNER_COLUMN,
	"place": "on_player",
	"every_ticks": 560,
}
static var SERVER_BREACHES: Dictionary = {
	"name": "server_breaches",
	"threat": BeatemUpContentCodeCityThreats.SERVER_BREACH,
	"place": "at_prop",
	"prop": SERVER_RACK,
	"every_ticks": 430,
}
static var DETACHED_HEADS: Dictionary = {
	"name": "detached_heads",
	"threat": BeatemUpContentCodeCityThreats.DETACHED_HEAD,
	"place": "beside_player",
	"every_ticks": 500,
}
static var COMMIT_LANES: Dictionary = {
	"name": "commit_lanes",
	"threat": BeatemUpContentCodeCityThreats.COMMIT_LANE,
	"place": "screen_edge",
	"every_ticks": 440,
}

static var CR_BOT: Dictionary = {
	"name": "cr_bot",
	"title": "CR Bot",
	"gift": BeatemUpContentItems.APPROVAL_SHIELD,
	"line": "Approved, with one nit: stay alive.",
}
static var LINTING_FAIRY: Dictionary = {
	"name": "linting_fairy",
	"title": "Linting Fairy",
	"gift": BeatemUpContentItems.SPEED,
	"line": "I trimmed your trailing whitespace!",
}
static var SENIOR_DEV: Dictionary = {
	"name": "senior_dev",
	"title": "Senior Dev",
	"gift": BeatemUpContentItems.COFFEE,
	"line": "Seen worse. Drink this.",
}
