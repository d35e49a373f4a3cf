import { Dice } from '../../../core/dice';
import { RunSetup } from '../../../core/run_setup';
import { BrawlCampaign } from '../content/campaign';
import { Wave } from '../content/specs';
import * as BrawlSurvivalRules from '../content/survival';
import { BrawlWaveMaker } from '../rules/variants/wave_maker';
import { BrawlWaveSource } from '../rules/variants/wave_source';
import { BrawlWaveCheck } from './wave_check';

/** Gives Survival the first proposed wave that the expert bot beats, so a change to that bot changes Survival replays. */
export class BrawlWaveDealer extends BrawlWaveSource {
  static readonly TRIES: int = 3;
  /** How many ticks of checking are done in each tick of a fight, and in each tick of the break before the wave. */
  static readonly SLICE_TICKS: int = 4;
  static readonly IDLE_SLICE_TICKS: int = 12;
  /** When a wave is due within this many ticks, each tick does an even share of the most work that could be left. */
  static readonly HURRY_TICKS: int = 30;
  private static readonly SEED_STRIDE: int = 104729;

  /** How many of the latest wave's proposals have failed. At `TRIES`, the fallback wave is used. */
  failures: int = 0;
  private campaign: BrawlCampaign;
  private run_seed: int = 0;
  /** The check uses the run's rules version, because under other rules the bot would beat other waves. */
  private rules_version: int;
  private dice: Dice;
  private checked_number: int = 0;
  private check: BrawlWaveCheck | null = null;
  /** The waves chosen so far, from wave 1. */
  private dealt: Wave[] = [];

  constructor(campaign: BrawlCampaign, run_seed: int, rules_version: int = RunSetup.NEWEST_RULES) {
    super();
    this.campaign = campaign;
    this.run_seed = run_seed;
    this.rules_version = rules_version;
    this.dice = new Dice(run_seed);
  }

  prepare(wave_number: int, ticks_left: int): void {
    if (this.dealt.length >= wave_number) return;
    const check = this.current_check();
    const most_ticks = check.ticks_left() + (BrawlWaveDealer.TRIES - 1 - this.failures) * BrawlWaveCheck.LONGEST_TICKS;
    if (ticks_left > BrawlSurvivalRules.BREATHER_TICKS) this.advance(check, BrawlWaveDealer.SLICE_TICKS);
    else if (ticks_left > BrawlWaveDealer.HURRY_TICKS) this.advance(check, BrawlWaveDealer.IDLE_SLICE_TICKS);
    else this.advance(check, Math.ceil(most_ticks / ticks_left));
  }

  wave(wave_number: int): Wave {
    while (this.dealt.length < wave_number) this.advance(this.current_check(), BrawlWaveCheck.LONGEST_TICKS);
    return this.dealt[wave_number - 1];
  }

  propose(wave_number: int, dice: Dice): Wave {
    return BrawlWaveMaker.propose(this.campaign, wave_number, dice);
  }

  private current_check(): BrawlWaveCheck {
    if (this.check !== null) return this.check;
    if (this.checked_number === this.dealt.length) {
      this.checked_number += 1;
      this.failures = 0;
      this.dice = new Dice(this.run_seed + this.checked_number * BrawlWaveDealer.SEED_STRIDE);
    }
    const wave = this.propose(this.checked_number, this.dice);
    const check_seed = this.dice.roll(1, BrawlWaveDealer.SEED_STRIDE);
    const check = new BrawlWaveCheck(this.campaign, wave, check_seed, this.rules_version);
    this.check = check;
    return check;
  }

  private advance(check: BrawlWaveCheck, ticks: int): void {
    check.play(ticks);
    if (check.ticks_left() > 0) return;
    this.check = null;
    if (check.has_passed()) {
      this.dealt.push(check.wave);
      return;
    }
    this.failures += 1;
    if (this.failures >= BrawlWaveDealer.TRIES) this.dealt.push(BrawlWaveMaker.fallback(this.campaign));
  }
}
