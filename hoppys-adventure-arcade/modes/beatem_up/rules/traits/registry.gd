# Generated from ts-src/modes/beatem_up/rules/traits/registry.ts. Edit that file, not this one. [6bd51028]

@tool
extends RefCounted
class_name BeatemUpRulesTraitsRegistry

## An enemy's traits are asked in this order, whatever the order on its row.
static var MAKERS: Dictionary = {
	"armor": func() -> BrawlTrait: return BrawlArmor.new(),
	"guard": func() -> BrawlTrait: return BrawlGuard.new(),
	"parry": func() -> BrawlTrait: return BrawlParry.new(),
	"dodge": func() -> BrawlTrait: return BrawlDodge.new(),
	"poise": func() -> BrawlTrait: return BrawlPoise.new(),
	"flank": func() -> BrawlTrait: return BrawlFlank.new(),
	"reckless": func() -> BrawlTrait: return BrawlReckless.new(),
	"fly": func() -> BrawlTrait: return BrawlFly.new(),
	"heal": func() -> BrawlTrait: return BrawlHeal.new(),
	"steal": func() -> BrawlTrait: return BrawlSteal.new(),
	"pull": func() -> BrawlTrait: return BrawlPull.new(),
	"revive": func() -> BrawlTrait: return BrawlRevive.new(),
	"volatile": func() -> BrawlTrait: return BrawlVolatile.new(),
}

static func make_traits(names: Array[String]) -> Array[BrawlTrait]:
	var listed: Array[String] = JsRecord.keys(MAKERS)
	return Array(JsArray.map(listed.filter(func(name: String) -> bool: return names.has(name)), func(name: String) -> BrawlTrait: return (MAKERS[name] as Callable).call()), TYPE_OBJECT, &"RefCounted", BrawlTrait)
