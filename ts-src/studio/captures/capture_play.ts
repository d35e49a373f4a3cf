import { CaptureJudge } from './support/judge';
import { CaptureSuite } from './support/suite';
import { CaptureTake } from './support/take';

/** The frames of a short film: the liveliest six seconds of several of the expert bot's fights. */
export class _CapturePlay extends CaptureSuite {
  private static readonly TAKES: int = 12;
  private static readonly FILM_TICKS: int = 360;
  private static readonly TICKS_PER_FRAME: int = 3;
  /** What each kind of event adds to a stretch of play. */
  private static readonly THRILLS: Record<string, float> = {
    hit: 2.0,
    defeat: 2.0,
    trick: 6.0,
    dodge: 3.0,
    wall_bounce: 3.0,
    fire: 1.0,
    hurt: -30.0,
  };

  /** The sum of a take's thrills up to each of its ticks. */
  private totals: float[] = [];
  private weighed_events: int = 0;

  async test_film(): Promise<void> {
    this.start = '1-3';
    let best = this.rehearse(1);
    for (const index of range(1, _CapturePlay.TAKES)) {
      const take = this.rehearse(index + 1);
      if (take.merit_of('cut') > best.merit_of('cut')) best = take;
    }
    if (!this.check(best.merit_of('cut') > CaptureJudge.UNFIT, 'a fight lasts as long as the film')) return;
    const first = best.marks[0].after_frames - _CapturePlay.FILM_TICKS;
    const run = this.open_set();
    for (const tick of range(0, _CapturePlay.FILM_TICKS, _CapturePlay.TICKS_PER_FRAME)) {
      this.wind_to(run, best, first + tick);
      // The scenery moves by the engine's frames, of which this takes three when there is one to each tick.
      await this.process_frame;
      await this.expose(`films/play/${tick}`);
    }
    this.check_same_fight(run, best);
  }

  /** Marks where its best stretch ends. */
  private rehearse(bot_seed: int): CaptureTake {
    const take = this.take(bot_seed);
    this.totals = [0.0];
    this.weighed_events = 0;
    take.play(
      () => take.is_room_over(),
      () => this.weigh(take),
    );
    return take;
  }

  private weigh(take: CaptureTake): void {
    const tick = this.totals.length;
    const staging = 0.04 * take.world.crowd.living_count() - 0.4 * CaptureJudge.off_centre(take.world);
    let total = this.totals[tick - 1] + staging;
    for (const index of range(this.weighed_events, take.events.length)) {
      const kind = take.events[index].type;
      if (kind in _CapturePlay.THRILLS) total += _CapturePlay.THRILLS[kind];
    }
    this.weighed_events = take.events.length;
    this.totals.push(total);
    if (tick > _CapturePlay.FILM_TICKS) take.mark('cut', total - this.totals[tick - _CapturePlay.FILM_TICKS]);
  }
}
