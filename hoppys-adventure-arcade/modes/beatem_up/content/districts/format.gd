# Generated from ts-src/modes/beatem_up/content/districts/format.ts. Edit that file, not this one. [2c17dbe9]

@tool
extends RefCounted
class_name BeatemUpContentDistrictsFormat

# What the reader of a district's scene, its nodes and the tools agree on. A scene is measured in screen pixels.

## Where the rules' street lies on the screen: length and height are magnified, and depth is foreshortened.
const ZOOM: float = 1.6
const DEPTH_ZOOM: float = 0.875
const BAND_TOP: float = 490.0
const BAND_BOTTOM: float = BAND_TOP + BeatemUpContentCatalog.DEPTH_PX * DEPTH_ZOOM

const USUAL_WIDTH: int = 1920
## One screen, since the camera never looks past a room's walls.
const LEAST_WIDTH: int = 1280
const MOST_WIDTH: int = 64000
const USUAL_AT_ONCE: int = 3
const USUAL_PAR_SECONDS: int = 180
const MOST_PAR_SECONDS: int = 3600
const MOST_WIND_SPEED: float = 3.0
## Half of what the street can hold. The rest is for drops, since the oldest pickup goes when it is full.
const MOST_PICKUPS: int = 12
const NO_ALLY: String = "none"
const RANDOM_DROP: String = "random"

# type Part = 'district' | 'room' | 'wave' | 'spawn' | 'prop' | 'pickup' | 'hazard';

static var PARTS: Array[String] = ["district", "room", "wave", "spawn", "prop", "pickup", "hazard"]

## The part that each is a child of.
static var PARENTS: Dictionary = {
	"district": "",
	"room": "district",
	"wave": "room",
	"spawn": "wave",
	"prop": "room",
	"pickup": "room",
	"hazard": "room",
}

static func script_of(part: String) -> String:
	return "res://modes/beatem_up/view/districts/" + part + "_node.gd"
