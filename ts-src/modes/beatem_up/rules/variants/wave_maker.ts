import { Dice } from '../../../../core/dice';
import { BrawlCampaign } from '../../content/campaign';
import { EnemySpec, Spawn, Wave } from '../../content/specs';
import * as BrawlSurvivalRules from '../../content/survival';

/** Proposes Survival's waves. Enemies become available in the order in which the campaign's waves introduce them. */
export class BrawlWaveMaker {
  static propose(campaign: BrawlCampaign, wave_number: int, dice: Dice): Wave {
    const level = Math.min(wave_number, BrawlSurvivalRules.HARDEST_WAVE);
    const roster = BrawlWaveMaker.roster_of(campaign);
    const known = BrawlSurvivalRules.FIRST_KINDS + Math.trunc(level / BrawlSurvivalRules.WAVES_PER_NEW_KIND);
    const spawns: Spawn[] = [];
    let points = BrawlSurvivalRules.BASE_POINTS + level * BrawlSurvivalRules.POINTS_PER_WAVE;
    while (points > 0) {
      const enemy = roster[dice.roll(0, Math.min(known, roster.length) - 1)];
      spawns.push({ enemy });
      points -= Math.max(1, enemy.points);
    }
    const at_once = BrawlSurvivalRules.FIRST_AT_ONCE + Math.trunc(level / BrawlSurvivalRules.WAVES_PER_EXTRA_AT_ONCE);
    return { spawns, at_once };
  }

  /** The campaign's first wave, which is used when no proposal passes its check. */
  static fallback(campaign: BrawlCampaign): Wave {
    return campaign.waves()[0];
  }

  private static roster_of(campaign: BrawlCampaign): EnemySpec[] {
    const spawns = campaign.waves().flatMap((wave) => wave.spawns);
    return [...new Set(spawns.map((spawn) => spawn.enemy))];
  }
}
