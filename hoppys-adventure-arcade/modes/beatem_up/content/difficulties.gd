# Generated from ts-src/modes/beatem_up/content/difficulties.ts. Edit that file, not this one. [1eecb1d8]

@tool
extends RefCounted
class_name BeatemUpContentDifficulties

# interface Difficulty {
#   name: string;
#   hearts: int;
#   /** How many enemies may have a turn at once. */
#   attackers: int;
#   warning_share: float;
#   /** The odds that a defeated enemy leaves a coffee for a hurt Hoppy. */
#   coffee_odds: float;
# }

static var ALL: Array[Dictionary] = [
	{"name": "easy", "hearts": 5, "attackers": 1, "warning_share": 1.75, "coffee_odds": 0.3},
	{"name": "normal", "hearts": 3, "attackers": 2, "warning_share": 1.0, "coffee_odds": 0.05},
	{"name": "hard", "hearts": 2, "attackers": 3, "warning_share": 0.75, "coffee_odds": 0.0},
]
