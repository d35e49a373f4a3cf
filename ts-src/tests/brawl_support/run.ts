import { Bot } from '../../core/bot';
import { ButtonNames } from '../../core/button_names';
import type { GameEvent } from '../../core/simulation';
import { BrawlBots } from '../../modes/beatem_up/bot/bots';
import { BrawlPlayer } from '../../modes/beatem_up/rules/hero/player';
import { BrawlStageFlow } from '../../modes/beatem_up/rules/flow/stage_flow';
import { BrawlWorld } from '../../modes/beatem_up/rules/world';

/** A run of the brawler that is played through inputs, and keeps its events. */
export class BrawlTestRun {
  /** Longer than any one fight. A wait that outlasts it logs an error, which fails the case. */
  private static readonly WAIT_LIMIT_TICKS: int = 9000;

  world: BrawlWorld;
  hero: BrawlPlayer;
  events: GameEvent[] = [];

  constructor(world: BrawlWorld) {
    this.world = world;
    this.hero = world.players[0];
  }

  /** One tick with these buttons down. */
  step(frame: int): void {
    this.world.step([frame]);
    this.events.push(...this.world.take_events());
  }

  phase(): string {
    return BrawlStageFlow.PHASE_NAMES[this.world.flow.phase];
  }

  /** Holds buttons, as one entry of a replay does. */
  hold(ticks: int, held: string = ''): void {
    const frame = this.frame_of(held);
    for (const _tick of range(ticks)) this.step(frame);
  }

  tap(held: string): void {
    this.hold(1, held);
    this.hold(1);
  }

  /** Gives the ticks that it took. */
  until(is_done: () => boolean, held: string = ''): int {
    const frame = this.frame_of(held);
    return this.steer_until(is_done, () => frame);
  }

  /** Hands the controls to the expert bot. */
  fight_until(is_done: () => boolean): int {
    const bot: Bot = BrawlBots.make(this.world, 'expert', 0, 1);
    return this.steer_until(is_done, () => bot.next_frame());
  }

  until_phase(name: string, held: string = ''): int {
    return this.until(() => this.phase() === name, held);
  }

  /** Plays on to the next event of this type. */
  until_event(type: string, held: string = ''): int {
    const first = this.events.length;
    return this.until(() => this.has_event_since(first, type), held);
  }

  /** Presses attack, and waits until Hoppy is free again. */
  swing(times: int = 1): void {
    for (const _swing of range(times)) {
      this.tap('attack');
      this.finish();
    }
  }

  finish(): void {
    this.until(() => this.phase() !== 'combat' || this.is_hero_free());
  }

  count(type: string): int {
    return this.values_of(type, 'tick').length;
  }

  /** One field of each event of this type, in order. */
  values_of(type: string, field: string): unknown[] {
    const found: unknown[] = [];
    for (const event of this.events) {
      if (event.type === type) found.push((event as unknown as Dictionary).get(field));
    }
    return found;
  }

  private frame_of(held: string): int {
    const names: string[] = [];
    for (const name of held.split(' ')) names.push(name);
    return ButtonNames.to_frame(names);
  }

  private is_hero_free(): boolean {
    return this.hero.state === BrawlPlayer.State.FREE && this.hero.is_grounded() && this.world.hit_stop_ticks === 0;
  }

  private has_event_since(first: int, type: string): boolean {
    for (const index of range(first, this.events.length)) {
      if (this.events[index].type === type) return true;
    }
    return false;
  }

  private steer_until(is_done: () => boolean, next_frame: () => int): int {
    for (const ticks of range(BrawlTestRun.WAIT_LIMIT_TICKS)) {
      if (is_done()) return ticks;
      this.step(next_frame());
    }
    push_error(`Still waiting after ${BrawlTestRun.WAIT_LIMIT_TICKS} ticks, in the phase ${this.phase()}.`);
    return BrawlTestRun.WAIT_LIMIT_TICKS;
  }
}
