# Generated from ts-src/modes/platformer/content/tuning.ts. Edit that file, not this one. [53b54cd8]

@tool
extends RefCounted
class_name PlatformerContentTuning

# Hearts, lives, rewards, and the length of each pause in a run.

# interface PlatformerDifficulty {
#   hearts: int;
#   lives: int;
# }

static var DIFFICULTIES: Dictionary = {
	"easy": {"hearts": 5, "lives": 9},
	"normal": {"hearts": 3, "lives": 5},
	"hard": {"hearts": 2, "lives": 3},
}

const COINS_PER_LIFE: int = 50
## Indexed by how many goals were met: the par time, every gem, and no life lost.
static var RANKS: Array[String] = ["C", "B", "A", "S"]

const FALL_TICKS: int = 56
const CLEAR_TICKS: int = 270
## Jump skips the level's results card once the card has been up this long.
const CLEAR_SKIP_TICKS: int = 80
## The length of the iris wipe at the end of a fall or a level.
const CLOSING_TICKS: int = 22
