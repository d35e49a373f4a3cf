# Generated from ts-src/core/event_log.ts. Edit that file, not this one. [28c4b5e9]

## The events since the last `take`. A game extends it with a method for each shape of event.
@tool
extends RefCounted
class_name EventLog

## Set by the rules as each step begins.
var tick: int = 0
var list: Array[Dictionary] = []

func take() -> Array[Dictionary]:
	var taken: Array[Dictionary] = list
	list = []
	return taken
