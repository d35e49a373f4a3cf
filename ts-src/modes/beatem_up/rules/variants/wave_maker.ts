import { Dice } from '../../../../core/dice';
import { BrawlCampaign } from '../../content/campaign';
import { EnemySpec, Wave } from '../../content/specs';
import * as BrawlSurvivalRules from '../../content/survival';

/** Proposes Survival's waves. Enemies become available in the order in which the campaign's waves introduce them. */
export class BrawlWaveMaker {
  static propose(campaign: BrawlCampaign, wave_number: int, dice: Dice): Wave {
    const level = Math.min(wave_number, BrawlSurvivalRules.HARDEST_WAVE);
    const roster = BrawlWaveMaker.roster_of(campaign);
    const known = BrawlSurvivalRules.FIRST_KINDS + Math.trunc(level / BrawlSurvivalRules.WAVES_PER_NEW_KIND);
    const enemies: EnemySpec[] = [];
    let points = BrawlSurvivalRules.BASE_POINTS + level * BrawlSurvivalRules.POINTS_PER_WAVE;
    while (points > 0) {
      const enemy = roster[dice.roll(0, Math.min(known, roster.length) - 1)];
      enemies.push(enemy);
      points -= Math.max(1, enemy.points);
    }
    const at_once = BrawlSurvivalRules.FIRST_AT_ONCE + Math.trunc(level / BrawlSurvivalRules.WAVES_PER_EXTRA_AT_ONCE);
    return { enemies, at_once };
  }

  /** The campaign's first wave, which is used when no proposal passes its check. */
  static fallback(campaign: BrawlCampaign): Wave {
    return campaign.districts[0].rooms[0].waves[0];
  }

  private static roster_of(campaign: BrawlCampaign): EnemySpec[] {
    const waves = campaign.districts.flatMap((district) => district.rooms).flatMap((room) => room.waves);
    return [...new Set(waves.flatMap((wave) => wave.enemies))];
  }
}
