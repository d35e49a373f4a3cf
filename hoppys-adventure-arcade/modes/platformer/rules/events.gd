# Generated from ts-src/modes/platformer/rules/events.ts. Edit that file, not this one. [72d98c28]

# Something that happened at a place: `jump`, `air_jump`, `land`, `bump`, `spring`, `crack`, `stomp`, `coin`, `gem`,
# `carrot`, `extra_life`, `checkpoint`, `knockout`, `pit`, `respawn` or `goal`.
# interface PlatformerPlacedEvent {
#   tick: int;
#   type: string;
#   /** The kind of the thing involved, or empty. */
#   kind: string;
#   x: int;
#   y: int;
#   points: int;
# }

# interface PlatformerHurtEvent {
#   tick: int;
#   type: string;
#   player: int;
#   hp: int;
#   by: string;
# }

# interface PlatformerPhaseEvent {
#   tick: int;
#   type: string;
#   name: string;
# }

# A level has begun, or a checkpoint has started its next section. Both numbers count from 1.
# interface PlatformerEncounterEvent {
#   tick: int;
#   type: string;
#   district: int;
#   number: int;
# }

# interface PlatformerClearEvent {
#   tick: int;
#   type: string;
#   level: int;
#   ticks: int;
#   gems: int;
#   rank: string;
# }

@tool
extends EventLog
class_name PlatformerEvents

func add_at(type: String, kind: String, x: float, y: float, points: int = 0) -> void:
	var event: Dictionary = {"tick": tick, "type": type, "kind": kind, "x": roundi(x), "y": roundi(y), "points": points}
	list.append(event)

func hurt(hp: int, by: String) -> void:
	var event: Dictionary = {"tick": tick, "type": "hurt", "player": 1, "hp": hp, "by": by}
	list.append(event)

func phase(name: String) -> void:
	var event: Dictionary = {"tick": tick, "type": "phase", "name": name}
	list.append(event)

func encounter(level: int, section: int) -> void:
	var event: Dictionary = {"tick": tick, "type": "encounter", "district": level, "number": section}
	list.append(event)

func clear(level: int, ticks: int, gems: int, rank: String) -> void:
	var event: Dictionary = {"tick": tick, "type": "clear", "level": level, "ticks": ticks, "gems": gems, "rank": rank}
	list.append(event)
