# Generated from ts-src/editor/saving/stored_values.ts. Edit that file, not this one. [04d14868]

## Compares resources by what Godot would write of them.
@tool
extends RefCounted
class_name StoredValues

## Compares embedded resources by their contents, and those with a file of their own by identity.
static func are_equal(first: Resource, second: Resource) -> bool:
	return StoredValues.new().same_properties(first, second)

## The pairs met so far, since embedded resources may refer to each other.
var visited: JsMap = JsMap.new()

static func names_of(resource: Resource) -> Array[String]:
	return Array(resource.get_property_list().filter(func(property: Dictionary) -> bool: return (property.get("usage") & PropertyUsageFlags.PROPERTY_USAGE_STORAGE) != 0).map(func(property: Dictionary) -> String: return property.get("name")), TYPE_STRING, &"", null)

func same_properties(first: Resource, second: Resource) -> bool:
	if visited.has(first):
		return visited.lookup(first) == second
	visited.store(first, second)
	var names: Array[String] = StoredValues.names_of(first)
	return (first.get_class() == second.get_class()
			and self.same(names, StoredValues.names_of(second))
			and JsArray.every(names, func(name: String) -> bool: return self.same(first.get(name), second.get(name))))

func same(first: Variant, second: Variant) -> bool:
	# A property that holds no object gives either nil or a null object.
	if first == null or second == null:
		return first == null and second == null
	if typeof(Js.or_null(first)) != typeof(Js.or_null(second)):
		return false
	if Js.or_null(first) is Resource and Js.or_null(second) is Resource:
		return self.same_properties(first, second) if (first as Resource).is_built_in() and (second as Resource).is_built_in() else first == second
	if typeof(Js.or_null(first)) == Variant.Type.TYPE_DICTIONARY:
		var left: Dictionary = Js.or_null(first)
		var right: Dictionary = Js.or_null(second)
		return self.same(left.keys(), right.keys()) and self.same(left.values(), right.values())
	if typeof(Js.or_null(first)) != Variant.Type.TYPE_ARRAY:
		return var_to_bytes(Js.or_null(first)) == var_to_bytes(Js.or_null(second))
	var items: Array = Js.or_null(first)
	var others: Array = Js.or_null(second)
	return items.size() == others.size() and JsArray.every(items, func(item: Variant, index: int) -> bool: return self.same(item, Js.item(others, index, Js.UNDEFINED)))
