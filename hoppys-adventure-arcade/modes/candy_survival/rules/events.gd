# Generated from ts-src/modes/candy_survival/rules/events.ts. Edit that file, not this one. [66c8fbe3]

# `docs/candy-survival.md` says what `name` and `amount` hold for each.
# type CandyEventType =
#   | 'phase'
#   | 'count'
#   | 'face'
#   | 'shower'
#   | 'pickup'
#   | 'blueprint'
#   | 'mixed_blueprint'
#   | 'jam'
#   | 'spill'
#   | 'deliver'
#   | 'rush_start'
#   | 'rush_end'
#   | 'miss'
#   | 'steal'
#   | 'backfire'
#   | 'clash'
#   | 'ghost'
#   | 'ghost_end'
#   | 'eject'
#   | 'no_charge';

# interface CandyEvent {
#   tick: int;
#   type: string;
#   /** From 1; 0 when it concerns everybody. */
#   player: int;
#   /** The player who was knocked, or 0. */
#   target: int;
#   name: string;
#   amount: int;
# }

extends EventLog
class_name CandyEvents

func announce(kind: String, name: String = "", amount: int = 0) -> void:
	self.add({"tick": tick, "type": kind, "player": 0, "target": 0, "name": name, "amount": amount})

func cue(kind: String, seat: int, colour: int = CandyColours.NONE, amount: int = 0) -> void:
	var name: String = CandyColours.name_of(colour)
	self.add({"tick": tick, "type": kind, "player": seat + 1, "target": 0, "name": name, "amount": amount})

func knock(kind: String, seat: int, target_seat: int, colour: int = CandyColours.NONE, amount: int = 0) -> void:
	var name: String = CandyColours.name_of(colour)
	self.add({"tick": tick, "type": kind, "player": seat + 1, "target": target_seat + 1, "name": name, "amount": amount})

func add(event: Dictionary) -> void:
	list.append(event)
