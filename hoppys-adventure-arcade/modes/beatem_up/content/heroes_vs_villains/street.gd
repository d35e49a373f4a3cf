# Generated from ts-src/modes/beatem_up/content/heroes_vs_villains/street.ts. Edit that file, not this one. [cf431131]

@tool
extends RefCounted
class_name BeatemUpContentHeroesVsVillainsStreet

# What the rooms hold besides enemies: props, hazards and allies.

static var NEWS_BOX: Dictionary = {
	"name": "news_box",
	"hp": 2,
	"height_px": 55.0,
	"drops": [BeatemUpContentItems.TOKEN, BeatemUpContentItems.TOKEN, BeatemUpContentItems.SPEED, BeatemUpContentHeroesVsVillainsWeapons.BAGUETTE, BeatemUpContentItems.SLOW] as Array[Dictionary],
}
static var HOT_DOG_CART: Dictionary = {
	"name": "hot_dog_cart",
	"hp": 3,
	"height_px": 70.0,
	"drops": [BeatemUpContentItems.TOKEN, BeatemUpContentItems.TOKEN, BeatemUpContentItems.SPEED, BeatemUpContentHeroesVsVillainsWeapons.BAGUETTE, BeatemUpContentItems.COFFEE] as Array[Dictionary],
	"sounds": {"smash": "break_metal"},
}
static var LUGGAGE: Dictionary = {
	"name": "luggage",
	"hp": 2,
	"height_px": 45.0,
	"drops": [BeatemUpContentItems.TOKEN, BeatemUpContentItems.TOKEN, BeatemUpContentItems.SPEED, BeatemUpContentHeroesVsVillainsWeapons.STOP_SIGN, BeatemUpContentItems.CONFUSED] as Array[Dictionary],
	"sounds": {"hit": "prop_wood", "smash": "break_wood"},
}
static var BARREL: Dictionary = {
	"name": "barrel",
	"hp": 3,
	"height_px": 60.0,
	"drops": [BeatemUpContentItems.TOKEN, BeatemUpContentItems.TOKEN, BeatemUpContentItems.APPROVAL_SHIELD, BeatemUpContentHeroesVsVillainsWeapons.FIRE_HOSE, BeatemUpContentItems.SLOW] as Array[Dictionary],
	"sounds": {"hit": "prop_wood", "smash": "break_wood"},
}
static var UMBRELLA_STAND: Dictionary = {
	"name": "umbrella_stand",
	"hp": 2,
	"height_px": 65.0,
	"drops": [BeatemUpContentItems.TOKEN, BeatemUpContentItems.TOKEN, BeatemUpContentItems.SPEED, BeatemUpContentHeroesVsVillainsWeapons.PARKING_METER, BeatemUpContentItems.STRENGTH_DOWN] as Array[Dictionary],
	"sounds": {"hit": "prop_stone", "smash": "break_stone"},
}
static var RAIN_BARREL: Dictionary = {
	"name": "rain_barrel",
	"hp": 4,
	"height_px": 60.0,
	"drops": [BeatemUpContentItems.TOKEN, BeatemUpContentItems.TOKEN, BeatemUpContentItems.APPROVAL_SHIELD, BeatemUpContentHeroesVsVillainsWeapons.FIRE_HOSE, BeatemUpContentItems.SLOW] as Array[Dictionary],
	"sounds": {"hit": "prop_wood", "smash": "splash"},
}

static var FALLING_SAFES: Dictionary = {
	"name": "falling_safes",
	"threat": BeatemUpContentHeroesVsVillainsThreats.FALLING_SAFE,
	"place": "on_player",
	"every_ticks": 520,
}
static var RUNAWAY_TROLLEYS: Dictionary = {
	"name": "runaway_trolleys",
	"threat": BeatemUpContentHeroesVsVillainsThreats.RUNAWAY_TROLLEY,
	"place": "screen_edge",
	"every_ticks": 560,
}
static var SIGNAL_ARMS: Dictionary = {
	"name": "signal_arms",
	"threat": BeatemUpContentHeroesVsVillainsThreats.SIGNAL_ARM,
	"place": "ahead",
	"every_ticks": 620,
}
static var SPILT_COALS: Dictionary = {
	"name": "spilt_coals",
	"threat": BeatemUpContentHeroesVsVillainsThreats.SPILT_COAL,
	"place": "beside_player",
	"every_ticks": 520,
}
static var LIGHTNING_STRIKES: Dictionary = {
	"name": "lightning_strikes",
	"threat": BeatemUpContentHeroesVsVillainsThreats.LIGHTNING,
	"place": "on_player",
	"every_ticks": 540,
}
static var BURSTING_BARRELS: Dictionary = {
	"name": "bursting_barrels",
	"threat": BeatemUpContentHeroesVsVillainsThreats.BARREL_BURST,
	"place": "at_prop",
	"prop": RAIN_BARREL,
	"every_ticks": 430,
}

static var NANA_HOP: Dictionary = {
	"name": "nana_hop",
	"title": "Nana Hop",
	"gift": BeatemUpContentItems.COFFEE,
	"line": "Even heroes stop for elevenses, dear.",
}
static var SCOOP: Dictionary = {
	"name": "scoop",
	"title": "Scoop",
	"gift": BeatemUpContentItems.SPEED,
	"line": "Hurry! We go to print at noon!",
}
