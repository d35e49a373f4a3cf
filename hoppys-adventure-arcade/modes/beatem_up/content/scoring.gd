# Generated from ts-src/modes/beatem_up/content/scoring.ts. Edit that file, not this one. [a68a946e]

@tool
extends RefCounted
class_name BeatemUpContentScoring

# Points, the combo multiplier, and a district's rank.

const HIT_POINTS: int = 10
const PROP_POINTS: int = 25
const HITS_PER_MULTIPLIER: int = 10
const MAX_MULTIPLIER: int = 4
## A combo also ends after this long in a fight without a hit.
const COMBO_LAPSE_TICKS: int = 300

static var RANKS: Array[String] = ["D", "C", "B", "A", "S"]
## The least merit for each rank after D.
static var RANK_MERITS: Array[int] = [30, 50, 70, 90]
const BASE_MERIT: int = 60
const MERIT_PER_HURT: int = -15
const MERIT_UNDER_PAR: int = 10
## The best combo earns a merit for every two hits, up to this many.
const MAX_COMBO_MERIT: int = 25
