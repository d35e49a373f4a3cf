# Generated from ts-src/modes/candy_survival/rules/events.ts. Edit that file, not this one. [b3d8d267]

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
#   /** The player's number, from 1; 0 for an event about the whole match. */
#   player: int;
#   /** The player who was knocked, or 0. */
#   target: int;
#   /** The phase's name for `phase`, and otherwise the colour involved, if any. */
#   name: string;
#   /** Seconds for `count`, tiles for `shower` and `spill`, candies for `steal`, and otherwise points. */
#   amount: int;
# }

@tool
extends EventLog
class_name CandyEvents

## An event about the whole match.
func announce(type: String, name: String = "", amount: int = 0) -> void:
	self.add(type, 0, 0, name, amount)

## An event about one player.
func cue(type: String, seat: int, colour: int = CandyColours.NONE, amount: int = 0) -> void:
	self.add(type, seat + 1, 0, CandyColours.name_of(colour), amount)

func knock(type: String, seat: int, target_seat: int, colour: int = CandyColours.NONE, amount: int = 0) -> void:
	self.add(type, seat + 1, target_seat + 1, CandyColours.name_of(colour), amount)

func add(type: String, player: int, target: int, name: String, amount: int) -> void:
	var event: Dictionary = {"tick": tick, "type": type, "player": player, "target": target, "name": name, "amount": amount}
	list.append(event)
