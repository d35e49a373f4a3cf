# Generated from ts-src/modes/runner/rules/events.ts. Edit that file, not this one. [48e09c26]

# interface RunnerEvent extends GameEvent {
#   /** The name of the obstacle, power-up or biome involved, or empty. */
#   by: string;
#   x: int;
#   y: int;
#   /** The hearts that are left. */
#   hp: int;
# }

@tool
extends EventLog
class_name RunnerEvents

func add(event_type: String, by: String, x: float, y: float, hp: int) -> void:
	var event: Dictionary = {"tick": tick, "type": event_type, "by": by, "x": roundi(x), "y": roundi(y), "hp": hp}
	list.append(event)
