# Generated from tools/runtime/godot/js_merge.ts. Edit that file, not this one. [0aabaf0c]

## Merges the sorted runs of one TimSort, two at a time. Index 0 is the earlier run, and index 1 the later.
@tool
extends RefCounted
class_name JsMerge

const EARLIER: int = 0
const LATER: int = 1
## After this many items in a row from one run, a search is likely to be quicker than comparing each.
const LONG_STREAK: int = 7

var compare: Callable
## Adapts to the data, and carries over from one merge to the next.
var streak_limit: int = JsMerge.LONG_STREAK
var runs: Array[Array] = []
## What is left of each run lies from its `low` to just before its `high`.
var low: Array[int] = []
var high: Array[int] = []
## Whether items are taken from the low ends, or else from the high ends.
var is_forward: bool = true
var result: Array = []

func _init(compare: Callable) -> void:
	self.compare = compare

func join(earlier: Array, later: Array) -> Array:
	runs = [earlier, later]
	low = [0, 0]
	high = [earlier.size(), later.size()]
	result = []
	result.resize(earlier.size() + later.size())
	# The start of the earlier run and the end of the later are often in place already.
	is_forward = true
	self.take_streak(JsMerge.EARLIER)
	if self.count(JsMerge.EARLIER) > 0:
		is_forward = false
		self.take_streak(JsMerge.LATER)
		is_forward = self.count(JsMerge.EARLIER) <= self.count(JsMerge.LATER)
		if self.count(JsMerge.LATER) > 0:
			self.interleave()
	var leader: int = self.leader()
	self.take(leader, self.count(leader))
	self.take(1 - leader, self.count(1 - leader))
	return result

func interleave() -> void:
	self.take(self.leader(), 1)
	while not self.has_used_device():
		self.take_singly()
		if not self.has_used_device():
			self.take_streaks()

func take_singly() -> void:
	var last_side: int = -1
	var streak: int = 0
	while streak < streak_limit and not self.has_used_device():
		var side: int = JsMerge.LATER if self.goes_next(JsMerge.LATER, 0) else JsMerge.EARLIER
		self.take(side, 1)
		streak = streak + 1 if side == last_side else 1
		last_side = side

func take_streaks() -> void:
	var longest: int = JsMerge.LONG_STREAK
	streak_limit += 1
	while longest >= JsMerge.LONG_STREAK:
		streak_limit = maxi(1, streak_limit - 1)
		longest = 0
		for side: int in range(2):
			var streak: int = self.take_streak(side)
			longest = maxi(longest, streak)
			if self.has_used_device():
				return
			self.take(1 - side, 1)
			if self.has_used_device():
				return
	streak_limit += 1

## Takes all of a run's items that go before the other's next, by doubling steps and then by halving.
func take_streak(side: int) -> int:
	var least: int = 0
	var probe: int = 0
	while probe < self.count(side) and self.goes_next(side, probe):
		least = probe + 1
		probe = 2 * probe + 1
	var most: int = mini(probe, self.count(side))
	while least < most:
		var half: int = (most - least) >> 1
		var middle: int = least + half if is_forward else most - 1 - half
		if self.goes_next(side, middle):
			least = middle + 1
		else:
			most = middle
	self.take(side, least)
	return least

## Whether the item `depth` places into a run is to be taken before the other run's next.
func goes_next(side: int, depth: int) -> bool:
	var earlier: Variant = self.peek(JsMerge.EARLIER, depth if side == JsMerge.EARLIER else 0)
	var later: Variant = self.peek(JsMerge.LATER, depth if side == JsMerge.LATER else 0)
	var order: float = compare.call(later, earlier)
	return side == self.leader() if order < 0.0 else side != self.leader()

## The run that goes next when the two are out of order.
func leader() -> int:
	return JsMerge.LATER if is_forward else JsMerge.EARLIER

## The other run's last item is known to go after all of the leader's.
func has_used_device() -> bool:
	var leader: int = self.leader()
	return self.count(leader) == 0 or self.count(1 - leader) <= 1

func count(side: int) -> int:
	return high[side] - low[side]

func peek(side: int, depth: int) -> Variant:
	return runs[side][low[side] + depth if is_forward else high[side] - 1 - depth]

func take(side: int, amount: int) -> void:
	var run: Array = runs[side]
	if is_forward:
		for position: int in range(low[side], low[side] + amount):
			result[position + low[1 - side]] = run[position]
		low[side] += amount
	else:
		for position: int in range(high[side] - amount, high[side]):
			result[position + high[1 - side]] = run[position]
		high[side] -= amount
