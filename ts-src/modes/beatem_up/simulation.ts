import { RunSetup } from '../../core/run_setup';
import { BrawlWaveDealer } from './bot/wave_dealer';
import { BrawlCampaign } from './content/campaign';
import { BrawlBossRush } from './rules/variants/boss_rush';
import { BrawlSurvival } from './rules/variants/survival';
import { BrawlTraining } from './rules/variants/training';
import { BrawlVariant } from './rules/variants/variant';
import { BrawlWorld } from './rules/world';

/** The brawler's `Simulation`: the world with the set-up's variant. It joins rules and bots, since a bot checks Survival's waves. */
export class BrawlMatch extends BrawlWorld {
  constructor(setup: RunSetup, campaign: BrawlCampaign) {
    super(setup, campaign, BrawlMatch.variant_for(setup, campaign));
  }

  private static variant_for(setup: RunSetup, campaign: BrawlCampaign): BrawlVariant {
    switch (setup.variant) {
      case 'survival':
        return new BrawlSurvival(new BrawlWaveDealer(campaign, setup.run_seed, setup.rules_version));
      case 'boss_rush':
        return new BrawlBossRush();
      case 'training':
        return new BrawlTraining();
      default:
        return new BrawlVariant();
    }
  }
}
