import { Wave } from '../../content/specs';

/** Where Survival gets its waves. Checking a wave needs a bot, which rules may not import, so `bot/` implements this. */
export abstract class BrawlWaveSource {
  /** Does one tick's share of the work on a wave that is due in `ticks_left` at the soonest. */
  abstract prepare(wave_number: int, ticks_left: int): void;

  /** Depends only on the seed, and not on the calls to `prepare`, so a source holds no state of the run. */
  abstract wave(wave_number: int): Wave;
}
