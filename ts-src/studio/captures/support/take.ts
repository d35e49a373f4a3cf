import { Bot } from '../../../core/bot';
import { BrawlBots } from '../../../modes/beatem_up/bot/bots';
import { BrawlArena } from '../../../tests/brawl_support/arena';
import { CaptureJudge } from './judge';

/** A moment worth a picture. */
export interface Mark {
  name: string;
  /** How many of the take's input frames come before it. */
  after_frames: int;
  merit: float;
}

/** A rehearsal on the rules alone. It keeps its inputs and marks its best moments, for the scene to play back. */
export class CaptureTake extends BrawlArena {
  /** Twenty minutes: longer than a whole campaign. */
  private static readonly LIMIT_TICKS: int = 72000;

  frames: int[] = [];
  /** In the order that they happened. */
  marks: Mark[] = [];
  /** Each take's bot rolls other dice, and so fights another fight. */
  bot_seed: int = 1;

  step(frame: int): void {
    this.frames.push(frame);
    super.step(frame);
  }

  /** Marks this moment, unless it is unfit or the name has a better one already. */
  mark(name: string, merit: float = 0.0): void {
    if (merit <= this.merit_of(name)) return;
    this.marks = this.marks.filter((mark: Mark) => mark.name !== name);
    this.marks.push({ name, after_frames: this.frames.length, merit });
  }

  merit_of(name: string): float {
    for (const mark of this.marks) {
      if (mark.name === name) return mark.merit;
    }
    return CaptureJudge.UNFIT;
  }

  /** Marks the next panel of a strip. */
  panel(caption: string): void {
    this.mark(`${this.marks.length + 1} ${caption}`);
  }

  /** Plays on until the next blow has landed, and shows at its best. */
  until_blow(): void {
    this.until_event('hit');
    this.hold(CaptureJudge.BLOW_TICKS);
  }

  /** The expert bot plays until `is_done` or the run's end. `watch` sees every tick, and marks what it likes. */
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
