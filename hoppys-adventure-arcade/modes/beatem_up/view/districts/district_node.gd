# Generated from ts-src/modes/beatem_up/view/districts/district_node.ts. Edit that file, not this one. [f76a90d4]

## The root of a district's scene. Its rooms lie end to end, in the order of its children.
## Run Current Scene plays from the room that is selected.
@tool
@icon("res://editor/icons/district.svg")
extends BrawlPartNode
class_name BrawlDistrictNode

## The track that plays until the boss comes.
@export
var music: String = ""
## Drops in when the last room's waves are beaten.
@export
var boss: String = ""
## Finishing sooner than this counts toward the rank.
@export_range(1, BeatemUpContentDistrictsFormat.MOST_PAR_SECONDS, 1, "suffix:s")
var par_seconds: int = BeatemUpContentDistrictsFormat.USUAL_PAR_SECONDS
## Carries a jumping hero along the street, or back if it is below 0. A hero walks at 3.5.
@export_range(-BeatemUpContentDistrictsFormat.MOST_WIND_SPEED, BeatemUpContentDistrictsFormat.MOST_WIND_SPEED, 0.05)
var wind_speed: float = 0.0

func _ready() -> void:
	if self.get_parent() == self.get_tree().root:
		BrawlTrial.start(self, OS.get_cmdline_args())
