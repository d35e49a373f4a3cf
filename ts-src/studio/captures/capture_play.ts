import { CaptureJudge } from './support/judge';
import { CaptureSuite } from './support/suite';
import { CaptureTake } from './support/take';

/** The frames of a short film: the liveliest six seconds of several of the expert bot's fights. */
export class _CapturePlay extends CaptureSuite {
  private static readonly TAKES: int = 12;
  private static readonly FILM_TICKS: int = 360;
  private static readonly TICKS_PER_FRAME: int = 3;
  /** What each type of event adds to a stretch's score. */
  private static readonly EVENT_SCORES: Record<string, float> = {
    hit: 2.0,
    defeat: 2.0,
    trick: 6.0,
    dodge: 3.0,
    wall_bounce: 3.0,
    fire: 1.0,
    hurt: -30.0,
  };

  /** A take's running score at each of its ticks. */
  private totals: float[] = [];
  private scored_events: int = 0;

  async test_film(): Promise<void> {
    this.start = '1-3';
    let best = this.simulate(1);
    for (const index of range(1, _CapturePlay.TAKES)) {
      const take = this.simulate(index + 1);
      if (take.score_of('cut') > best.score_of('cut')) best = take;
    }
    if (!this.check(best.score_of('cut') > CaptureJudge.UNFIT, 'a fight lasts as long as the film')) return;
    const first = best.marks[0].after_frames - _CapturePlay.FILM_TICKS;
    const run = this.open_capture_scene();
    for (const tick of range(0, _CapturePlay.FILM_TICKS, _CapturePlay.TICKS_PER_FRAME)) {
      this.play_to(run, best, first + tick);
      // The scenery animates by engine frames, so each film frame takes three of those: one for each tick.
      await this.process_frame;
      await this.draw_screenshot(`films/play/${tick}`);
    }
    this.check_same_fight(run, best);
  }

  /** Simulates a take, and marks the tick on which its best stretch ends. */
  private simulate(bot_seed: int): CaptureTake {
    const take = this.take(bot_seed);
    this.totals = [0.0];
    this.scored_events = 0;
    take.play(
      () => take.is_room_over(),
      () => this.score_tick(take),
    );
    return take;
  }

  private score_tick(take: CaptureTake): void {
    const tick = this.totals.length;
    const staging = 0.04 * take.world.crowd.living_count() - 0.4 * CaptureJudge.off_centre(take.world);
    let total = this.totals[tick - 1] + staging;
    for (const index of range(this.scored_events, take.events.length)) {
      const kind = take.events[index].type;
      if (kind in _CapturePlay.EVENT_SCORES) total += _CapturePlay.EVENT_SCORES[kind];
    }
    this.scored_events = take.events.length;
    this.totals.push(total);
    if (tick > _CapturePlay.FILM_TICKS) take.mark('cut', total - this.totals[tick - _CapturePlay.FILM_TICKS]);
  }
}
