import { EventLog } from '../../../core/event_log';
import { roundi } from '../../../core/math';

/**
 * Something that happened at a place: `jump`, `air_jump`, `land`, `bump`, `spring`, `crack`, `stomp`, `coin`, `gem`,
 * `carrot`, `extra_life`, `checkpoint`, `knockout`, `pit`, `respawn` or `goal`.
 */
export interface PlatformerPlacedEvent {
  tick: int;
  type: string;
  /** The kind of the thing involved, or empty. */
  kind: string;
  x: int;
  y: int;
  points: int;
}

export interface PlatformerHurtEvent {
  tick: int;
  type: string;
  player: int;
  hp: int;
  by: string;
}

export interface PlatformerPhaseEvent {
  tick: int;
  type: string;
  name: string;
}

/** A level has begun, or a checkpoint has started its next section. Both numbers count from 1. */
export interface PlatformerEncounterEvent {
  tick: int;
  type: string;
  district: int;
  number: int;
}

export interface PlatformerClearEvent {
  tick: int;
  type: string;
  level: int;
  ticks: int;
  gems: int;
  rank: string;
}

export class PlatformerEvents extends EventLog {
  add_at(type: string, kind: string, x: float, y: float, points: int = 0): void {
    const event: PlatformerPlacedEvent = { tick: this.tick, type, kind, x: roundi(x), y: roundi(y), points };
    this.list.push(event);
  }

  hurt(hp: int, by: string): void {
    const event: PlatformerHurtEvent = { tick: this.tick, type: 'hurt', player: 1, hp, by };
    this.list.push(event);
  }

  phase(name: string): void {
    const event: PlatformerPhaseEvent = { tick: this.tick, type: 'phase', name };
    this.list.push(event);
  }

  encounter(level: int, section: int): void {
    const event: PlatformerEncounterEvent = { tick: this.tick, type: 'encounter', district: level, number: section };
    this.list.push(event);
  }

  clear(level: int, ticks: int, gems: int, rank: string): void {
    const event: PlatformerClearEvent = { tick: this.tick, type: 'clear', level, ticks, gems, rank };
    this.list.push(event);
  }
}
