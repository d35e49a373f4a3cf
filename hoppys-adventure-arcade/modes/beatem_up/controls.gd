# Generated from ts-src/modes/beatem_up/controls.ts. Edit that file, not this one. [6dd99f6a]

@tool
extends RefCounted
class_name BeatemUpControls

## The rows of the controls card, in the menu and in a run.
static var CONTROLS: Array[Dictionary] = [
	{"action": "move", "caption": "Move", "icon": ""},
	{"action": "attack", "caption": "Attack", "icon": "attack", "touch_caption": "Hit"},
	{"action": "jump", "caption": "Jump", "icon": "jump"},
	{"action": "pickup", "caption": "Pick up", "icon": "pickup", "touch_caption": "Use"},
	{"action": "dodge", "caption": "Dodge", "icon": "dodge"},
	{"action": "special", "caption": "Special", "icon": "special", "touch_caption": "Super"},
]
