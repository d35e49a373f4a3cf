# Generated from ts-src/modes/platformer/content/stakes.ts. Edit that file, not this one. [fa3d2b3c]

extends RefCounted
class_name PlatformerContentStakes

# What a run has to lose, what it can earn, and how long each pause in it lasts.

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
## By how many of these a level earned: its par time, every gem, and no life lost.
static var RANKS: Array[String] = ["C", "B", "A", "S"]

const FALL_TICKS: int = 56
const CLEAR_TICKS: int = 270
## Jump cuts the level's card short, once it has been up this long.
const CLEAR_SKIP_TICKS: int = 80
## The end of a fall or of a level, in which the picture closes.
const CLOSING_TICKS: int = 22
