# Generated from ts-src/core/saves/figure.ts. Edit that file, not this one. [c68278cb]

## One of a record's figures, and how this copy of the game has changed it since it was stored.
@tool
extends RefCounted
class_name Figure

const MAX: int = 2147483647

var figure_name: String
var amount: int = 0
var kind: Kind = Kind.SUM
var unstored_sum: int = 0

func _init(figure_name: String) -> void:
	self.figure_name = figure_name

func put(amount: int) -> void:
	self.amount = clampi(amount, 0, Figure.MAX)

## With the amount that is on disk, which another copy of the game may have changed.
func merge(stored: int) -> void:
	if kind == Kind.SUM:
		self.put(stored + unstored_sum)
	else:
		self.put(maxi(stored, amount) if kind == Kind.HIGHEST else mini(stored, amount))

enum Kind {
	SUM,
	HIGHEST,
	LOWEST,
}
