import { Wave } from '../../content/specs';

/** Where Survival gets its waves. Checking one takes a bot, which rules know nothing of, so `bot/` supplies this. */
export abstract class BrawlWaveSource {
  /** Does one tick's share of the work on a wave that is due in `ticks_left` at the soonest. */
  abstract prepare(wave_number: int, ticks_left: int): void;

  /** The same for a seed however much was prepared, so a source holds no state of the run. */
  abstract wave(wave_number: int): Wave;
}
