# Generated from ts-src/modes/beatem_up/content/headings.ts. Edit that file, not this one. [7fa1638c]

## The patterns in which threats release their shots.
extends RefCounted
class_name BrawlHeadings

const AHEAD: Array[Dictionary] = [{"forward": 1.0, "down": 0.0}]
const BOTH_WAYS: Array[Dictionary] = [
	{"forward": 1.0, "down": 0.0},
	{"forward": -1.0, "down": 0.0},
]
const SPREAD: Array[Dictionary] = [
	{"forward": 0.93, "down": -0.37},
	{"forward": 1.0, "down": 0.0},
	{"forward": 0.93, "down": 0.37},
]
const CROSS: Array[Dictionary] = [
	{"forward": 1.0, "down": 0.0},
	{"forward": -1.0, "down": 0.0},
	{"forward": 0.0, "down": 0.7},
	{"forward": 0.0, "down": -0.7},
]
