import { Dice } from '../../../core/dice';
import { range } from '../../../core/math';
import { RunSetup } from '../../../core/run_setup';
import { GameEvent, Simulation } from '../../../core/simulation';
import { Tape } from '../../../core/tape';
import { CandyArena } from '../content/arena';
import * as CandyTuning from '../content/tuning';
import { CandyEvents } from './events';
import { CandyFloor } from './floor';
import { CandyGhost } from './ghost';
import { CandyCrafting } from './crafting';
import { CandyKnocks } from './knocks';
import { CandyMekton } from './mekton';
import { CandyPlayer } from './player';

/**
 * One match. There are always four seats, and the rules do not know who plays them. A seat with no frame stands still.
 */
export class CandyWorld extends Simulation {
  private static readonly PHASE_NAMES: string[] = ['countdown', 'match', 'finish', 'results'];

  dice: Dice;
  events: CandyEvents = new CandyEvents();
  ground: CandyFloor = new CandyFloor();
  mekton: CandyMekton = new CandyMekton();
  players: CandyPlayer[] = [];
  /** The seats, from the spawn furthest from Mekton to the nearest. The earlier seat wins a tie for a tile. */
  turn_order: int[] = [];
  phase: CandyWorld.Phase = CandyWorld.Phase.COUNTDOWN;
  phase_ticks: int = 0;
  beats_left: int = CandyTuning.MATCH_BEATS;

  constructor(setup: RunSetup) {
    super();
    this.dice = new Dice(setup.run_seed);
    for (const seat of range(CandyTuning.SEATS)) {
      this.players.push(new CandyPlayer(seat));
      const turn = this.dice.roll(0, seat);
      this.turn_order.splice(turn, 0, seat);
    }
    for (const turn of range(CandyTuning.SEATS)) {
      this.players[this.turn_order[turn]].walker.put(CandyArena.SPAWNS[CandyTuning.SEATS - 1 - turn]);
    }
    this.ground.deal(this.dice);
    this.enter(CandyWorld.Phase.COUNTDOWN);
  }

  step(frames: int[]): void {
    this.tick += 1;
    this.events.tick = this.tick;
    this.phase_ticks += 1;
    for (const player of this.players) player.read(player.seat < frames.length ? frames[player.seat] : 0);
    if (this.phase === CandyWorld.Phase.COUNTDOWN) this.count_down();
    else if (this.phase === CandyWorld.Phase.MATCH) this.step_match();
    else if (this.phase === CandyWorld.Phase.FINISH && this.phase_ticks >= CandyTuning.FINISH_TICKS) {
      this.enter(CandyWorld.Phase.RESULTS);
    }
  }

  is_playing(): boolean {
    return this.phase === CandyWorld.Phase.MATCH;
  }

  is_rushing(): boolean {
    return this.players.some((player) => player.rush_beats > 0);
  }

  beats_per_tick(): int {
    return this.is_rushing() ? CandyTuning.RUSH_SPEED : 1;
  }

  /** From 1. Seats that tie share a place. */
  place_of(seat: int): int {
    return 1 + this.players.filter((rival) => rival.is_ahead_of(this.players[seat])).length;
  }

  /** The seats, leader first. */
  standings(): int[] {
    return range(CandyTuning.SEATS).toSorted((one, other) => this.place_of(one) - this.place_of(other));
  }

  take_events(): GameEvent[] {
    return this.events.take();
  }

  /** The result for player 1. */
  result(): string {
    if (this.phase !== CandyWorld.Phase.RESULTS) return 'unfinished';
    return this.place_of(0) === 1 ? 'victory' : 'defeat';
  }

  total_score(): int {
    return this.players[0].points();
  }

  rules_version(): int {
    return CandyTuning.RULES_VERSION;
  }

  positions(): int[] {
    const positions: int[] = [];
    for (const player of this.players) {
      positions.push(CandyArena.x_of(player.walker.cell), CandyArena.y_of(player.walker.cell));
    }
    return positions;
  }

  /** LAN snapshots rely on this always writing the same number of cells, all of them whole numbers. */
  sync(tape: Tape): void {
    this.tick = tape.whole(this.tick);
    this.events.tick = this.tick;
    this.phase = tape.whole(this.phase);
    this.phase_ticks = tape.whole(this.phase_ticks);
    this.beats_left = tape.whole(this.beats_left);
    for (const turn of range(CandyTuning.SEATS)) this.turn_order[turn] = tape.whole(this.turn_order[turn]);
    this.dice.sync(tape);
    this.mekton.sync(tape);
    this.ground.sync(tape);
    for (const player of this.players) player.sync(tape);
  }

  private count_down(): void {
    for (const player of this.players) player.walker.clear_buffered_tap();
    const left = CandyTuning.COUNTDOWN_TICKS - this.phase_ticks;
    if (left === 0) this.enter(CandyWorld.Phase.MATCH);
    else if ((left + 1) % Simulation.TICKS_PER_SECOND === 0) {
      this.events.announce('count', '', Math.ceil(left / Simulation.TICKS_PER_SECOND));
    }
  }

  /** Ghost is applied before Knock, so a player who presses Ghost on the tick of a knock escapes it. */
  private step_match(): void {
    const beats = this.beats_per_tick();
    for (const player of this.players) CandyGhost.activate_if_pressed(this, player);
    CandyKnocks.resolve(this);
    for (const _beat of range(Math.min(beats, this.beats_left))) this.play_beat();
    if (this.beats_left > 0) return;
    for (const player of this.players) player.rush_beats = 0;
    this.enter(CandyWorld.Phase.FINISH);
  }

  private step_rush_timers(): void {
    if (!this.is_rushing()) return;
    for (const player of this.players) player.rush_beats = Math.max(player.rush_beats - 1, 0);
    if (!this.is_rushing()) this.events.announce('rush_end');
  }

  private play_beat(): void {
    this.beats_left -= 1;
    this.step_rush_timers();
    for (const seat of this.turn_order) {
      const player = this.players[seat];
      player.swing_beats = Math.max(player.swing_beats - 1, 0);
      if (player.is_dazed()) {
        player.daze_beats -= 1;
        player.walker.clear_buffered_tap();
      } else player.walker.advance(player.is_ghost());
      CandyGhost.step_timer(this, player);
      CandyCrafting.step(this, player);
      this.mekton.take_delivery(this, player);
      if (this.beats_left % CandyTuning.INCOME_BEATS === 0) player.earn(player.stack * CandyTuning.INCOME_PER_CANDY);
    }
    if (this.beats_left > 0) this.mekton.step(this);
  }

  private enter(phase: CandyWorld.Phase): void {
    this.phase = phase;
    this.phase_ticks = 0;
    this.events.announce('phase', CandyWorld.PHASE_NAMES[phase]);
  }
}

export namespace CandyWorld {
  export enum Phase {
    COUNTDOWN,
    MATCH,
    FINISH,
    RESULTS,
  }
}
