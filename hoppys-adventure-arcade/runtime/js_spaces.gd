# Generated from tools/runtime/godot/js_spaces.ts. Edit that file, not this one. [c2389889]

## JavaScript's white space. Godot's `strip_edges` takes every control character, and no space past ASCII.
@tool
extends RefCounted
class_name JsSpaces

const CODES: Array[int] = [
	0x09, 0x0a, 0x0b, 0x0c, 0x0d, 0x20, 0xa0, 0x1680, 0x2000, 0x2001, 0x2002, 0x2003, 0x2004, 0x2005, 0x2006, 0x2007,
	0x2008, 0x2009, 0x200a, 0x2028, 0x2029, 0x202f, 0x205f, 0x3000, 0xfeff,
]

static func trim_start(text: String) -> String:
	var first: int = 0
	while first < len(text) and JsSpaces.CODES.has(text.unicode_at(first)):
		first += 1
	return text.erase(0, first)

static func trim_end(text: String) -> String:
	var limit: int = len(text)
	while limit > 0 and JsSpaces.CODES.has(text.unicode_at(limit - 1)):
		limit -= 1
	return text.left(limit)
