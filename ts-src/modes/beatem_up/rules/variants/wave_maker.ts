import { Dice } from '../../../../core/dice';
import { BrawlCampaign } from '../../content/campaign';
import { EnemySpec, Wave } from '../../content/specs';
import * as BrawlSurvivalRules from '../../content/survival';

/** Proposes Survival's waves, from a campaign's enemies in the order that it brings them in. */
export class BrawlWaveMaker {
  static propose(campaign: BrawlCampaign, wave_number: int, dice: Dice): Wave {
    const level = Math.min(wave_number, BrawlSurvivalRules.HARDEST_WAVE);
    const cast = BrawlWaveMaker.cast_of(campaign);
    const known = BrawlSurvivalRules.FIRST_KINDS + Math.trunc(level / BrawlSurvivalRules.WAVES_PER_NEW_KIND);
    const enemies: string[] = [];
    let points = BrawlSurvivalRules.BASE_POINTS + level * BrawlSurvivalRules.POINTS_PER_WAVE;
    while (points > 0) {
      const enemy = cast[dice.roll(0, Math.min(known, cast.length) - 1)];
      enemies.push(enemy.name);
      points -= Math.max(1, enemy.points);
    }
    const at_once = BrawlSurvivalRules.FIRST_AT_ONCE + Math.trunc(level / BrawlSurvivalRules.WAVES_PER_EXTRA_AT_ONCE);
    return { enemies: enemies, at_once: at_once, ally: '' };
  }

  /** Dealt when no proposal passes its check: the campaign's own first wave. */
  static fallback(campaign: BrawlCampaign): Wave {
    return campaign.districts[0].rooms[0].waves[0];
  }

  private static cast_of(campaign: BrawlCampaign): EnemySpec[] {
    const names: string[] = [];
    for (const district of campaign.districts) {
      for (const room of district.rooms) {
        for (const wave of room.waves) names.push(...wave.enemies);
      }
    }
    const met: string[] = [];
    const cast: EnemySpec[] = [];
    for (const name of names) {
      if (met.includes(name)) continue;
      met.push(name);
      cast.push(campaign.enemies[BrawlCampaign.row_of(campaign.enemies, name)]);
    }
    return cast;
  }
}
