import { EventLog } from '../../../core/event_log';
import { roundi } from '../../../core/math';
import { Move } from '../content/specs';
import { BrawlBody } from './body';

export interface PhaseEvent {
  tick: int;
  type: 'phase';
  name: string;
}
export interface EncounterEvent {
  tick: int;
  type: 'encounter';
  district: int;
  number: int;
}
export interface SpawnEvent {
  tick: int;
  type: 'spawn';
  id: int;
  kind: string;
  hp: int;
}
export interface SwingEvent {
  tick: int;
  type: 'swing';
  player: int;
  step: int;
  weapon: string;
  facing: int;
}
export interface HitEvent {
  tick: int;
  type: 'hit';
  player: int;
  target: int;
  damage: int;
  hp: int;
  move: string;
  is_heavy: boolean;
}
export interface HurtEvent {
  tick: int;
  type: 'hurt';
  player: int;
  hp: int;
  by: string;
  /** The id of the warning that announced it. */
  warning: int;
}

/** Everything else that happens; `docs/code/commands.md` says what `name` and `amount` hold for each. */
export type CueType =
  | 'jump'
  | 'land'
  | 'dash'
  | 'dodge'
  | 'trick'
  | 'miss'
  | 'grab'
  | 'block'
  | 'status'
  | 'collect'
  | 'equip'
  | 'weapon_break'
  | 'points'
  | 'meter_full'
  | 'combo_end'
  | 'rank'
  | 'warning'
  | 'fire'
  | 'shot'
  | 'deflect'
  | 'evade'
  | 'armor_break'
  | 'bounce'
  | 'wall_bounce'
  | 'defeat'
  | 'split'
  | 'revive'
  | 'appear'
  | 'vanish'
  | 'prop_hit'
  | 'prop_break'
  | 'ally'
  | 'gift'
  | 'wave'
  | 'gate'
  | 'boss_land'
  | 'reel'
  | 'enrage'
  | 'summon'
  | 'expose'
  | 'boss_phase'
  | 'merge'
  | 'page'
  | 'join'
  | 'leave'
  | 'fall'
  | 'rise'
  | 'heal_cast'
  | 'heal'
  | 'steal'
  | 'cursor'
  | 'chosen';

export interface CueEvent {
  tick: int;
  type: CueType;
  id: int;
  name: string;
  amount: int;
  x: int;
  y: int;
  z: int;
}

export type BrawlEvent = PhaseEvent | EncounterEvent | SpawnEvent | SwingEvent | HitEvent | HurtEvent | CueEvent;

/** What has happened since anyone last looked. Players count from 1, as in a trace. */
export class BrawlEvents extends EventLog {
  phase(name: string): void {
    this.add({ tick: this.tick, type: 'phase', name: name });
  }

  encounter(district: int, room: int): void {
    this.add({ tick: this.tick, type: 'encounter', district: district + 1, number: room + 1 });
  }

  spawn(id: int, kind: string, hp: int): void {
    this.add({ tick: this.tick, type: 'spawn', id: id, kind: kind, hp: hp });
  }

  swing(seat: int, step: int, weapon: string, facing: int): void {
    this.add({ tick: this.tick, type: 'swing', player: seat + 1, step: step, weapon: weapon, facing: facing });
  }

  hit(seat: int, target: int, damage: int, hp: int, move: Move): void {
    const is_heavy: boolean = move.reaction === 'launch';
    this.add({
      tick: this.tick,
      type: 'hit',
      player: seat + 1,
      target: target,
      damage: damage,
      hp: hp,
      move: move.name,
      is_heavy: is_heavy,
    });
  }

  hurt(seat: int, hp: int, threat: string, warning_id: int): void {
    this.add({ tick: this.tick, type: 'hurt', player: seat + 1, hp: hp, by: threat, warning: warning_id });
  }

  cue(kind: CueType, body: BrawlBody, name: string = '', amount: int = 0): void {
    this.add({
      tick: this.tick,
      type: kind,
      id: body.id,
      name: name,
      amount: amount,
      x: roundi(body.x),
      y: roundi(body.y),
      z: roundi(body.z),
    });
  }

  private add(event: BrawlEvent): void {
    this.list.push(event);
  }
}
