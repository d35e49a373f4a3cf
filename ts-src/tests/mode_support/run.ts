import { Bot } from '../../core/bot';
import { RunSetup } from '../../core/run_setup';
import { type GameEvent, Simulation } from '../../core/simulation';
import { GameScene } from '../../shell/session/game_scene';
import { BrawlTestHands } from '../brawl_support/hands';

/** A run that a case steps by hand: the rules alone, or the game's scene with input sent as key or pad events. */
export class ModeRun {
  setup: RunSetup;
  simulation: Simulation;
  events: GameEvent[] = [];
  /** Both null for the rules alone. */
  game: GameScene | null = null;
  hands: BrawlTestHands | null = null;

  constructor(setup: RunSetup, simulation: Simulation) {
    this.setup = setup;
    this.simulation = simulation;
  }

  /** `frame` is player 1's input. Other players press nothing. */
  step(frame: int): void {
    if (this.game !== null && this.hands !== null) {
      this.hands.hold(frame);
      this.events.push(...this.game.step());
      this.simulation = this.game.simulation!;
      return;
    }
    const frames: int[] = [frame];
    while (frames.length < this.setup.players) frames.push(0);
    this.simulation.step(frames);
    this.events.push(...this.simulation.take_events());
  }

  hold(ticks: int, frame: int = 0): void {
    for (const _tick of range(ticks)) this.step(frame);
  }

  /** Stops early when the run ends. */
  play(bot: Bot, ticks: int): void {
    for (const _tick of range(ticks)) {
      if (this.is_over()) return;
      this.step(bot.next_frame());
    }
  }

  is_over(): boolean {
    return this.simulation.result() !== 'unfinished';
  }

  count(event_type: string): int {
    return this.events.filter((event: GameEvent): boolean => event.type === event_type).length;
  }
}
