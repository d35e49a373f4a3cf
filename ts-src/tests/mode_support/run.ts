import { Bot } from '../../core/bot';
import { Gestures } from '../../core/gestures';
import { RunSetup } from '../../core/run_setup';
import { type GameEvent, Simulation } from '../../core/simulation';
import { GameScene } from '../../shell/session/game_scene';
import { BrawlTestHands } from '../brawl_support/hands';
import { TestPointer } from '../support/pointer';

/** A run that a case steps by hand: the rules alone, or the game's scene with input sent as real events. */
export class ModeRun {
  setup: RunSetup;
  simulation: Simulation;
  events: GameEvent[] = [];
  /** All null for the rules alone. */
  game: GameScene | null = null;
  hands: BrawlTestHands | null = null;
  pointer: TestPointer | null = null;

  constructor(setup: RunSetup, simulation: Simulation) {
    this.setup = setup;
    this.simulation = simulation;
  }

  /** `frame` is player 1's input. Other players press nothing. */
  step(frame: int): void {
    if (this.game !== null && this.hands !== null) {
      this.hands.hold(frame);
      this.pointer?.hold(frame);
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

  /** In the picture's pixels, as is `drag`. */
  tap(x: int, y: int): void {
    const gestures = new Gestures();
    gestures.tap(x, y);
    this.perform(gestures);
  }

  drag(from_x: int, from_y: int, to_x: int, to_y: int): void {
    const gestures = new Gestures();
    gestures.drag(from_x, from_y, to_x, to_y);
    this.perform(gestures);
  }

  /** From now on the scene is pointed at with a finger, and not the mouse. */
  use_touch(): void {
    this.pointer!.is_finger = true;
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

  private perform(gestures: Gestures): void {
    while (!gestures.is_idle()) this.step(gestures.next_frame());
  }
}
