# Generated from ts-src/core/saves/settings_merge.ts. Edit that file, not this one. [239fb949]

## Carries one copy of the game's changes over to the settings on disk, which another copy may have changed too.
@tool
extends RefCounted
class_name SettingsMerge

## Makes in `stored` each change from `before` to `after`. `defaults` holds the project's own bindings.
static func apply(stored: Settings, before: Settings, after: Settings, defaults: Settings) -> void:
	for spec: Dictionary in Settings.SPECS:
		if after.value(spec.name) != before.value(spec.name):
			stored.change(spec.name, after.value(spec.name))
	for row: String in after.menu_rows:
		var choice: String = after.recall(row, "")
		if not before.menu_rows.has(row) or choice != before.recall(row, ""):
			stored.remember(row, choice)
	for is_pad: bool in [false, true]:
		var old_codes: Array[int] = before.bindings(is_pad).codes
		var new_codes: Array[int] = after.bindings(is_pad).codes
		var bindings: Bindings = stored.bindings(is_pad)
		if SettingsMerge.are_same(old_codes, new_codes):
			continue
		if new_codes.is_empty() or SettingsMerge.are_same(old_codes, bindings.codes):
			bindings.codes = new_codes.duplicate()
		else:
			SettingsMerge.rebind(bindings, old_codes, new_codes, defaults.bindings(is_pad).codes)

## Merges slot by slot, so that no key is bound twice and each action keeps a binding.
static func rebind(stored: Bindings, old_codes: Array[int], new_codes: Array[int], default_codes: Array[int]) -> void:
	var base: Array[int] = default_codes if old_codes.is_empty() else old_codes
	if stored.codes.is_empty():
		stored.codes = default_codes.duplicate()
	for slot: int in range(new_codes.size()):
		if new_codes[slot] != Js.item(base, slot):
			stored.bind(slot, new_codes[slot])

static func are_same(first: Array[int], second: Array[int]) -> bool:
	if first.size() != second.size():
		return false
	for slot: int in range(first.size()):
		if not (Js.item(first, slot) == Js.item(second, slot)):
			return false
	return true
