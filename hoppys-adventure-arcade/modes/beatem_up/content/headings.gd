# Generated from ts-src/modes/beatem_up/content/headings.ts. Edit that file, not this one. [8f19ea03]

@tool
extends RefCounted
class_name BeatemUpContentHeadings

# The patterns in which threats release their shots.

static var AHEAD: Array[Dictionary] = [{"forward": 1.0, "down": 0.0}]
static var BOTH_WAYS: Array[Dictionary] = [
	{"forward": 1.0, "down": 0.0},
	{"forward": -1.0, "down": 0.0},
]
static var SPREAD: Array[Dictionary] = [
	{"forward": 0.93, "down": -0.37},
	{"forward": 1.0, "down": 0.0},
	{"forward": 0.93, "down": 0.37},
]
static var CROSS: Array[Dictionary] = [
	{"forward": 1.0, "down": 0.0},
	{"forward": -1.0, "down": 0.0},
	{"forward": 0.0, "down": 0.7},
	{"forward": 0.0, "down": -0.7},
]
