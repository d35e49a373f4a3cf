import { RunSetup } from '../../../core/run_setup';
import { BrawlCampaigns } from '../content/campaigns';
import { BrawlBossRush } from '../rules/variants/boss_rush';
import { BrawlSurvival } from '../rules/variants/survival';
import { BrawlTraining } from '../rules/variants/training';
import { BrawlVariant } from '../rules/variants/variant';
import { BrawlWorld } from '../rules/world';
import { BrawlWaveDealer } from './wave_dealer';

/** The run that a set-up asks for, in its variant. It stands among the bots because Survival needs one. */
export class BrawlMatch extends BrawlWorld {
  constructor(setup: RunSetup) {
    super(setup, BrawlMatch.variant_for(setup));
  }

  private static variant_for(setup: RunSetup): BrawlVariant {
    switch (setup.variant) {
      case 'survival':
        return new BrawlSurvival(
          new BrawlWaveDealer(BrawlCampaigns.for_route(setup.mode), setup.run_seed, setup.rules_version),
        );
      case 'boss_rush':
        return new BrawlBossRush();
      case 'training':
        return new BrawlTraining();
      default:
        return new BrawlVariant();
    }
  }
}
