# Generated from tools/runtime/godot/js_array.ts. Edit that file, not this one. [8b39b9ac]

## The methods of `Array`. A callback may change the list. As on Node, only the positions that the list had at the start
## are visited, and those that it has lost are skipped, except by the four `find` methods.
@tool
extends RefCounted
class_name JsArray

static func at(list: Array, position: float, missing: Variant = null) -> Variant:
	return Js.item(list, JsArguments.offset(position, list.size()), missing)

static func every(list: Array, callback: Callable) -> bool:
	return not JsArray.has_verdict(list, callback, false)

static func some(list: Array, callback: Callable) -> bool:
	return JsArray.has_verdict(list, callback, true)

static func find(list: Array, callback: Callable, missing: Variant = null) -> Variant:
	return JsArray.search(list, callback, 1, missing)[1]

static func find_index(list: Array, callback: Callable) -> int:
	return JsArray.search(list, callback, 1, null)[0]

static func find_last(list: Array, callback: Callable, missing: Variant = null) -> Variant:
	return JsArray.search(list, callback, -1, missing)[1]

static func find_last_index(list: Array, callback: Callable) -> int:
	return JsArray.search(list, callback, -1, null)[0]

static func filter(list: Array, callback: Callable) -> Array:
	var is_kept: Callable = JsArguments.fitted(callback, 3)
	var kept: Array = JsArray.part(list, 0, 0)
	for position: int in range(list.size()):
		if position >= list.size():
			break
		var item: Variant = list[position]
		if Js.is_truthy(is_kept.call(item, position, list)):
			kept.append(item)
	return kept

static func map(list: Array, callback: Callable) -> Array:
	var transform: Callable = JsArguments.fitted(callback, 3)
	var mapped: Array = []
	for position: int in range(list.size()):
		if position >= list.size():
			push_error("The callback of map() shortened its array, which leaves holes in the result. Map a copy.")
			break
		mapped.append(transform.call(list[position], position, list))
	return mapped

static func flat_map(list: Array, callback: Callable) -> Array:
	var transform: Callable = JsArguments.fitted(callback, 3)
	var flattened: Array = []
	for position: int in range(list.size()):
		if position < list.size():
			JsArray.append_flat(flattened, transform.call(list[position], position, list), 1)
	return flattened

static func flat(list: Array, depth: Variant = null) -> Array:
	var levels: int = 1 if depth == null else JsArguments.integer(depth)
	var flattened: Array = []
	for item: Variant in list:
		JsArray.append_flat(flattened, item, levels)
	return flattened

static func for_each(list: Array, callback: Callable) -> void:
	var visit: Callable = JsArguments.fitted(callback, 3)
	for position: int in range(list.size()):
		if position < list.size():
			visit.call(list[position], position, list)

static func reduce(list: Array, callback: Callable, start: Variant) -> Variant:
	return JsArray.fold(list, callback, start, 0, 1)

static func reduce_from_first(list: Array, callback: Callable) -> Variant:
	return JsArray.fold(list, callback, JsArray.starting_item(list, 0), 1, 1)

static func reduce_right(list: Array, callback: Callable, start: Variant) -> Variant:
	return JsArray.fold(list, callback, start, list.size() - 1, -1)

static func reduce_from_last(list: Array, callback: Callable) -> Variant:
	return JsArray.fold(list, callback, JsArray.starting_item(list, list.size() - 1), list.size() - 2, -1)

static func index_of(list: Array, item: Variant, start: Variant = null) -> int:
	var first: int = JsArguments.relative(start, list.size(), 0)
	var kind: int = typeof(item)
	# Godot's own search agrees with `===` for these.
	if kind == list.get_typed_builtin() and (kind == Variant.Type.TYPE_INT or kind == Variant.Type.TYPE_STRING):
		var found: int = list.find(item, first)
		return found
	for position: int in range(first, list.size()):
		if Js.equals(list[position], item):
			return position
	return -1

static func erase(list: Array, item: Variant) -> void:
	var position: int = JsArray.index_of(list, item)
	if position >= 0:
		list.remove_at(position)

static func count(list: Array, item: Variant) -> int:
	var total: int = 0
	for other: Variant in list:
		if Js.equals(other, item):
			total += 1
	return total

static func last_index_of(list: Array, item: Variant, start: Variant = null) -> int:
	var first: int = list.size() if start == null else JsArguments.offset(start, list.size())
	for position: int in range(clampi(first, -1, list.size() - 1), -1, -1):
		if Js.equals(list[position], item):
			return position
	return -1

## Unlike `index_of`, it finds NaN.
static func includes(list: Array, item: Variant, start: Variant = null) -> bool:
	if typeof(item) != Variant.Type.TYPE_FLOAT or not is_nan(item):
		return JsArray.index_of(list, item, start) >= 0
	for position: int in range(JsArguments.relative(start, list.size(), 0), list.size()):
		if typeof(list[position]) == Variant.Type.TYPE_FLOAT and is_nan(list[position]):
			return true
	return false

static func join(list: Array, separator: Variant = null) -> String:
	if separator == null:
		return JsText.joined(list, ",")
	return JsText.joined(list, separator)

static func pop(list: Array, missing: Variant = null) -> Variant:
	return missing if list.is_empty() else list.pop_back()

static func shift(list: Array, missing: Variant = null) -> Variant:
	return missing if list.is_empty() else list.pop_front()

static func push(list: Array, items: Array) -> int:
	# `items` may be the list itself.
	list.append_array(items.duplicate())
	return list.size()

static func unshift(list: Array, items: Array) -> int:
	JsArray.splice(list, 0.0, 0.0, items)
	return list.size()

static func reverse(list: Array) -> Array:
	list.reverse()
	return list

static func fill(list: Array, value: Variant, start: Variant = null, end: Variant = null) -> Array:
	var first: int = JsArguments.relative(start, list.size(), 0)
	var limit: int = JsArguments.relative(end, list.size(), list.size())
	if limit - first == list.size():
		list.fill(value)
	else:
		for position: int in range(first, limit):
			list[position] = value
	return list

## `undefined` goes last, and is never passed to the callback.
static func sort(list: Array, callback: Variant = null, nothing: String = "null") -> Array:
	var defined: Array = []
	var last: Array = []
	for item: Variant in list:
		if Js.type_of(item, nothing) == "undefined":
			last.append(item)
		else:
			defined.append(item)
	var sorted: Array = JsSort.by_text(defined) if callback == null else JsSort.by_comparator(defined, JsArguments.fitted(callback, 2))
	sorted.append_array(last)
	# The callback may have shortened the list.
	list.resize(maxi(list.size(), sorted.size()))
	for position: int in range(sorted.size()):
		list[position] = sorted[position]
	return list

static func to_reversed(list: Array) -> Array:
	return JsArray.reverse(list.duplicate())

static func to_sorted(list: Array, callback: Variant = null, nothing: String = "null") -> Array:
	return JsArray.sort(list.duplicate(), callback, nothing)

static func slice(list: Array, start: Variant = null, end: Variant = null) -> Array:
	var count: int = list.size()
	return JsArray.part(list, JsArguments.relative(start, count, 0), JsArguments.relative(end, count, count))

static func splice(list: Array, start: float, count: Variant = null, items: Array = []) -> Array:
	var first: int = JsArguments.relative(start, list.size(), 0)
	var rest: int = list.size() - first
	# Before items, a null count was not left out but `undefined`, which is 0.
	var limit: int = first + JsArguments.clamped(count, rest, rest if items.is_empty() else 0)
	var removed: Array = JsArray.part(list, first, limit)
	if items.is_empty() and limit == first + 1:
		list.remove_at(first)
		return removed
	var added: Array = items.duplicate()
	var tail: Array = JsArray.part(list, limit, list.size())
	list.resize(first)
	list.append_array(added)
	list.append_array(tail)
	return removed

static func to_spliced(list: Array, start: float, count: Variant = null, items: Array = []) -> Array:
	var copy: Array = list.duplicate()
	JsArray.splice(copy, start, count, items)
	return copy

static func with_item(list: Array, position: float, value: Variant) -> Array:
	var copy: Array = list.duplicate()
	var slot: int = JsArguments.offset(position, list.size())
	if slot >= 0 and slot < list.size():
		copy[slot] = value
	else:
		push_error("The index " + Js.shown(position) + " of with() is outside " + str(list.size()) + " items.")
	return copy

static func set_length(list: Array, count: float) -> void:
	if count > list.size():
		push_error("A length of " + Js.shown(count) + " would leave holes after " + str(list.size()) + " items. Push the new items.")
	elif JsArray.check_length(count):
		list.resize(int(count))

static func keys(list: Array) -> JsIterator:
	return JsArrayIterator.new(list, JsIterator.Part.KEYS)

static func values(list: Array) -> JsIterator:
	return JsArrayIterator.new(list, JsIterator.Part.VALUES)

static func entries(list: Array) -> JsIterator:
	return JsArrayIterator.new(list, JsIterator.Part.ENTRIES)

## `new Array(count).fill(value)`
static func filled(count: float, value: Variant) -> Array:
	var list: Array = []
	if JsArray.check_length(count):
		list.resize(int(count))
	return JsArray.fill(list, value)

## `Array.from(items, callback)`, of an array, an iterator or a text. It visits what the callback adds.
static func from(items: Variant, callback: Callable) -> Array:
	var transform: Callable = JsArguments.fitted(callback, 2)
	var list: Array = []
	for item: Variant in items:
		list.append(transform.call(item, list.size()))
	return list

## `Array.from({ length: count }, callback)`
static func of_length(count: float, callback: Callable) -> Array:
	return JsArray.from(JsArray.filled(maxi(0, JsArguments.integer(count)), null), callback)

## The list with the element type of `sample`, which takes a copy unless it has that type. An item of `sample` is the
## sample for the arrays in the list, which are replaced in place.
static func retyped(list: Array, sample: Array) -> Array:
	var source: Array = list
	if not sample.is_empty():
		source = JsArray.with_retyped_rows(list, sample[0])
	if source.is_same_typed(sample):
		return source
	if sample.get_typed_builtin() == Variant.Type.TYPE_INT:
		for item: Variant in source:
			# `assign` would drop a fraction.
			if typeof(item) == Variant.Type.TYPE_FLOAT:
				Js.whole(item)
	var copy: Array = JsArray.part(sample, 0, 0)
	if not source.is_empty():
		copy.assign(source)
	return copy

static func with_retyped_rows(list: Array, sample: Array) -> Array:
	var rows: Array = list
	for position: int in range(list.size()):
		if typeof(list[position]) != Variant.Type.TYPE_ARRAY:
			continue
		var row: Array = JsArray.retyped(list[position], sample)
		if is_same(row, list[position]):
			continue
		if rows.is_read_only():
			rows = list.duplicate()
		rows[position] = row
	return rows

## A copy with the list's element type. Godot reports an error when `limit` lies before `first`.
static func part(list: Array, first: int, limit: int) -> Array:
	if limit < first:
		return JsArray.part(list, 0, 0)
	var copy: Array = list.slice(first, limit)
	return copy

static func has_verdict(list: Array, callback: Callable, verdict: bool) -> bool:
	var passes: Callable = JsArguments.fitted(callback, 3)
	for position: int in range(list.size()):
		if position < list.size() and Js.is_truthy(passes.call(list[position], position, list)) == verdict:
			return true
	return false

## The position and the item, as it was before the callback saw it.
static func search(list: Array, callback: Callable, step: int, missing: Variant) -> Array:
	var is_wanted: Callable = JsArguments.fitted(callback, 3)
	var last: int = list.size() - 1
	for count: int in range(list.size()):
		var position: int = count if step > 0 else last - count
		var item: Variant = list[position] if position < list.size() else missing
		if Js.is_truthy(is_wanted.call(item, position, list)):
			return [position, item]
	return [-1, missing]

static func fold(list: Array, callback: Callable, start: Variant, first: int, step: int) -> Variant:
	var combine: Callable = JsArguments.fitted(callback, 4)
	var limit: int = list.size() if step > 0 else -1
	var total: Variant = start
	for position: int in range(first, limit, step):
		if position < list.size():
			total = combine.call(total, list[position], position, list)
	return total

static func starting_item(list: Array, position: int) -> Variant:
	if list.is_empty():
		push_error("This reduces an empty array with no starting value. Pass one.")
	return Js.item(list, position)

static func append_flat(list: Array, item: Variant, levels: int) -> void:
	if levels <= 0 or typeof(item) != Variant.Type.TYPE_ARRAY:
		list.append(item)
	elif levels == 1:
		list.append_array(item)
	else:
		for inner: Variant in item:
			JsArray.append_flat(list, inner, levels - 1)

static func check_length(count: float) -> bool:
	if count >= 0.0 and count < Js.INT32_SPAN and count == floorf(count):
		return true
	push_error("An array cannot have a length of " + Js.shown(count) + ".")
	return false
