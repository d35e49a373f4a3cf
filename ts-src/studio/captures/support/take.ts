import { Bot } from '../../../core/bot';
import { BrawlBots } from '../../../modes/beatem_up/bot/bots';
import { BrawlArena } from '../../../tests/brawl_support/arena';
import { CaptureJudge } from './judge';

/** A moment worth a picture. */
export interface Mark {
  name: string;
  /** How many of the take's input frames come before it. */
  after_frames: int;
  score: float;
}

/** A fight on the rules alone. It records its inputs and marks its best ticks, for the scene to play back. */
export class CaptureTake extends BrawlArena {
  /** Twenty minutes: longer than a whole campaign. */
  private static readonly LIMIT_TICKS: int = 72000;

  frames: int[] = [];
  /** In the order that they happened. */
  marks: Mark[] = [];
  /** Each take's bot has its own seed, so each fight is different. */
  bot_seed: int = 1;

  step(frame: int): void {
    this.frames.push(frame);
    super.step(frame);
  }

  /** Marks this tick, unless its score is `UNFIT` or the name already has a better tick. */
  mark(name: string, score: float = 0.0): void {
    if (score <= this.score_of(name)) return;
    this.marks = this.marks.filter((mark: Mark) => mark.name !== name);
    this.marks.push({ name, after_frames: this.frames.length, score });
  }

  score_of(name: string): float {
    for (const mark of this.marks) {
      if (mark.name === name) return mark.score;
    }
    return CaptureJudge.UNFIT;
  }

  /** Marks the next panel of a strip. */
  panel(caption: string): void {
    this.mark(`${this.marks.length + 1} ${caption}`);
  }

  /** Plays until the next hit has landed and its spark is at its largest. */
  until_hit(): void {
    this.until_event('hit');
    this.hold(CaptureJudge.HIT_TICKS);
  }

  /** The expert bot plays until `is_done` or the run's end. `watch` is called after every tick, and may mark it. */
  play(is_done: () => boolean, watch: () => void): void {
    const bot: Bot = BrawlBots.make(this.world, 'expert', 0, this.bot_seed);
    for (const _tick of range(CaptureTake.LIMIT_TICKS)) {
      if (is_done() || this.world.result() !== 'unfinished') return;
      this.step(bot.next_frame());
      watch();
    }
    push_error(`The bot is still playing after ${CaptureTake.LIMIT_TICKS} ticks.`);
  }

  /** Whether the room's waves are over, one way or another. The last room has only its boss. */
  is_room_over(): boolean {
    const boss = this.world.crowd.boss;
    if (boss !== null && !boss.spec.is_final) return true;
    return this.world.encounter.is_gate_open || !this.world.flow.is_fighting();
  }

  is_at(phase: string, clock: int): boolean {
    return this.world.flow.clock === clock && this.phase() === phase;
  }
}
