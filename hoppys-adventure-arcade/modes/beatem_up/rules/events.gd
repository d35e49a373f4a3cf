# Generated from ts-src/modes/beatem_up/rules/events.ts. Edit that file, not this one. [5cca806c]

# interface PhaseEvent {
#   tick: int;
#   type: 'phase';
#   name: string;
# }
# interface EncounterEvent {
#   tick: int;
#   type: 'encounter';
#   district: int;
#   number: int;
# }
# interface SpawnEvent {
#   tick: int;
#   type: 'spawn';
#   id: int;
#   kind: string;
#   hp: int;
# }
# interface SwingEvent {
#   tick: int;
#   type: 'swing';
#   player: int;
#   step: int;
#   weapon: string;
#   facing: int;
# }
# interface HitEvent {
#   tick: int;
#   type: 'hit';
#   player: int;
#   target: int;
#   damage: int;
#   hp: int;
#   move: string;
#   is_heavy: boolean;
# }
# interface HurtEvent {
#   tick: int;
#   type: 'hurt';
#   player: int;
#   hp: int;
#   by: string;
#   /** The id of the warning that announced it. */
#   warning: int;
# }

# Everything else that happens; `docs/code/commands.md` says what `name` and `amount` hold for each.
# type CueType =
#   | 'jump'
#   | 'land'
#   | 'dash'
#   | 'dodge'
#   | 'trick'
#   | 'miss'
#   | 'grab'
#   | 'block'
#   | 'status'
#   | 'collect'
#   | 'equip'
#   | 'weapon_break'
#   | 'points'
#   | 'meter_full'
#   | 'combo_end'
#   | 'rank'
#   | 'warning'
#   | 'fire'
#   | 'shot'
#   | 'deflect'
#   | 'evade'
#   | 'armor_break'
#   | 'bounce'
#   | 'wall_bounce'
#   | 'defeat'
#   | 'split'
#   | 'revive'
#   | 'appear'
#   | 'vanish'
#   | 'prop_hit'
#   | 'prop_break'
#   | 'ally'
#   | 'gift'
#   | 'wave'
#   | 'gate'
#   | 'boss_land'
#   | 'reel'
#   | 'enrage'
#   | 'summon'
#   | 'expose'
#   | 'boss_phase'
#   | 'merge'
#   | 'page'
#   | 'join'
#   | 'leave'
#   | 'fall'
#   | 'rise'
#   | 'heal_cast'
#   | 'heal'
#   | 'steal'
#   | 'cursor'
#   | 'chosen';

# interface CueEvent {
#   tick: int;
#   type: CueType;
#   id: int;
#   name: string;
#   amount: int;
#   x: int;
#   y: int;
#   z: int;
# }

# type BrawlEvent = PhaseEvent | EncounterEvent | SpawnEvent | SwingEvent | HitEvent | HurtEvent | CueEvent;

## What has happened since anyone last looked. Players count from 1, as in a trace.
@tool
extends EventLog
class_name BrawlEvents

func phase(name: String) -> void:
	self.add({"tick": tick, "type": "phase", "name": name})

func encounter(district: int, room: int) -> void:
	self.add({"tick": tick, "type": "encounter", "district": district + 1, "number": room + 1})

func spawn(id: int, kind: String, hp: int) -> void:
	self.add({"tick": tick, "type": "spawn", "id": id, "kind": kind, "hp": hp})

func swing(seat: int, step: int, weapon: String, facing: int) -> void:
	self.add({"tick": tick, "type": "swing", "player": seat + 1, "step": step, "weapon": weapon, "facing": facing})

func hit(seat: int, target: int, damage: int, hp: int, move: Dictionary) -> void:
	var is_heavy: bool = move.reaction == "launch"
	self.add({
		"tick": tick,
		"type": "hit",
		"player": seat + 1,
		"target": target,
		"damage": damage,
		"hp": hp,
		"move": move.name,
		"is_heavy": is_heavy,
	})

func hurt(seat: int, hp: int, threat: String, warning_id: int) -> void:
	self.add({"tick": tick, "type": "hurt", "player": seat + 1, "hp": hp, "by": threat, "warning": warning_id})

func cue(kind: String, body: BrawlBody, name: String = "", amount: int = 0) -> void:
	self.add({
		"tick": tick,
		"type": kind,
		"id": body.id,
		"name": name,
		"amount": amount,
		"x": roundi(body.x),
		"y": roundi(body.y),
		"z": roundi(body.z),
	})

func add(event: Dictionary) -> void:
	list.append(event)
