import { Bot } from '../../../core/bot';
import { range } from '../../../core/math';
import { RunSetup } from '../../../core/run_setup';
import { BrawlCampaign } from '../content/campaign';
import { Wave } from '../content/specs';
import { BrawlSingleWave } from '../rules/variants/single_wave';
import { BrawlWorld } from '../rules/world';
import { BrawlBots } from './bots';

/** The expert bot's one try at a wave: alone, on Normal, in a fresh world, from full health and with no upgrades. */
export class BrawlWaveCheck {
  /** A wave that takes longer than two minutes fails. */
  static readonly LONGEST_TICKS: int = 7200;

  wave: Wave;
  private variant: BrawlSingleWave;
  private world: BrawlWorld;
  private bot: Bot;

  constructor(campaign: BrawlCampaign, wave: Wave, check_seed: int, rules_version: int = RunSetup.NEWEST_RULES) {
    const setup = new RunSetup();
    setup.mode = campaign.route;
    setup.run_seed = check_seed;
    setup.rules_version = rules_version;
    this.wave = wave;
    this.variant = new BrawlSingleWave(wave);
    this.world = new BrawlWorld(setup, campaign, this.variant);
    this.bot = BrawlBots.make(this.world, 'expert', 0, check_seed);
  }

  has_passed(): boolean {
    return this.variant.is_beaten;
  }

  ticks_left(): int {
    return this.has_passed() || !this.world.flow.is_fighting() ? 0 : BrawlWaveCheck.LONGEST_TICKS - this.world.tick;
  }

  /** Plays until the check has passed or failed, or for this many ticks. */
  play(ticks: int): void {
    for (const _tick of range(ticks)) {
      if (this.ticks_left() === 0) break;
      this.world.step([this.bot.next_frame()]);
    }
    this.world.take_events();
  }
}
