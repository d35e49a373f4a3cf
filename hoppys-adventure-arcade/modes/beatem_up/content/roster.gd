# Generated from ts-src/modes/beatem_up/content/roster.ts. Edit that file, not this one. [33a36efe]

# type AnyRow = AllySpec | BossSpec | EnemySpec | HazardSpec | PropSpec | ThreatSpec | WeaponSpec;

## The rows that a campaign's districts may name, and that the Inspector lists.
@tool
extends RefCounted
class_name BrawlRoster

var enemies: Array[Dictionary] = []
var bosses: Array[Dictionary] = []
var props: Array[Dictionary] = []
var hazards: Array[Dictionary] = []
var allies: Array[Dictionary] = []
var loot: Array[Dictionary] = BeatemUpContentItems.CONSUMABLES.duplicate()

## Takes all that a file of rows exports, so that a new row is never listed by hand.
func add(rows: Array) -> void:
	for row: Dictionary in rows:
		if "attack" in row:
			enemies.append(row)
		elif "phases" in row:
			bosses.append(row)
		elif "drops" in row:
			props.append(row)
		elif "every_ticks" in row:
			hazards.append(row)
		elif "gift" in row:
			allies.append(row)
		elif "durability" in row:
			loot.append(row)
