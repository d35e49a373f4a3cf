# Generated from tools/runtime/godot/js_sort.ts. Edit that file, not this one. [4d7db03f]

## TimSort, with the comparisons that Node makes and in its order. So the result is Node's even for a comparator that
## contradicts itself or draws random numbers.
@tool
extends RefCounted
class_name JsSort

## A shorter list is sorted by insertion alone.
const MERGE_SIZE: int = 64

## The items in a new, untyped array.
static func by_comparator(items: Array, compare: Callable) -> Array:
	if items.is_empty():
		return []
	var least: int = JsSort.least_run_size(items.size())
	var first: Array = JsSort.next_run(items, 0, least, compare)
	if first.size() == items.size():
		return first
	var merge: JsMerge = JsMerge.new(compare)
	var runs: Array[Array] = [first]
	var done: int = first.size()
	while runs.size() > 1 or done < items.size():
		if JsSort.needs_merge(runs) or done == items.size():
			JsSort.merge_newest(runs, merge)
		else:
			var run: Array = JsSort.next_run(items, done, least, compare)
			runs.append(run)
			done += run.size()
	return runs[0]

static func by_text(items: Array) -> Array:
	var pairs: Array = []
	for item: Variant in items:
		var pair: Array = [JsText.from(item), item]
		pairs.append(pair)
	var compare: Callable = func(first: Array, second: Array) -> int: return JsText.compare(first[0], second[0])
	var sorted: Array = []
	for pair: Variant in JsSort.by_comparator(pairs, compare):
		sorted.append(pair[1])
	return sorted

## Makes the number of runs a power of two or just under one, so that the merges are even.
static func least_run_size(count: int) -> int:
	var least: int = count
	var remainder: int = 0
	while least >= JsSort.MERGE_SIZE:
		remainder = maxi(remainder, least & 1)
		least = least >> 1
	return least + remainder

## The items from `begin` that are in order or in reverse order, made up to `least` by insertion.
static func next_run(items: Array, begin: int, least: int, compare: Callable) -> Array:
	var run: Array = [items[begin]]
	var is_falling: bool = false
	for position: int in range(begin + 1, items.size()):
		var falls: bool = compare.call(items[position], items[position - 1]) < 0.0
		if run.size() > 1 and falls != is_falling:
			break
		is_falling = falls
		run.append(items[position])
	if is_falling:
		run.reverse()
	for position: int in range(begin + run.size(), mini(begin + least, items.size())):
		JsSort.insert(run, items[position], compare)
	return run

static func insert(run: Array, item: Variant, compare: Callable) -> void:
	var low: int = 0
	var high: int = run.size()
	while low < high:
		var middle: int = (low + high) >> 1
		if compare.call(item, run[middle]) < 0.0:
			high = middle
		else:
			low = middle + 1
	run.insert(low, item)

## Each run has to be longer than the next, and than the next two together.
static func needs_merge(runs: Array[Array]) -> bool:
	var last: int = runs.size() - 1
	if last >= 1 and runs[last - 1].size() <= runs[last].size():
		return true
	for position: int in range(maxi(0, last - 3), last - 1):
		if runs[position].size() <= runs[position + 1].size() + runs[position + 2].size():
			return true
	return false

## Merges the last run but one with the shorter of its neighbours.
static func merge_newest(runs: Array[Array], merge: JsMerge) -> void:
	var position: int = runs.size() - 2
	if position > 0 and runs[position - 1].size() < runs[position + 1].size():
		position -= 1
	var joined: Array = merge.join(runs[position], runs[position + 1])
	runs[position] = joined
	runs.remove_at(position + 1)
