import { BrawlMoves } from '../content/moves';
import { BrawlBody } from '../rules/body';
import { BrawlEnemy } from '../rules/foes/enemy';
import { BrawlFoe } from '../rules/foes/foe';
import { BrawlMiniBoss } from '../rules/bosses/mini_boss';
import { BrawlPlayer } from '../rules/hero/player';
import { BrawlDefence } from '../rules/traits/defence';

/** What anyone can see of how a foe has to be got at. */
export class BrawlOpenings {
  /** A healer is worth this long a walk. */
  private static readonly HEALER_PX: float = 500.0;
  private static readonly PARRY_PX: float = 120.0;
  private static readonly KICK_REACH_PX: float = 110.0;
  private static readonly KICK_LANE_PX: float = 28.0;

  static is_open(hero: BrawlPlayer, foe: BrawlFoe): boolean {
    if (foe instanceof BrawlEnemy) return foe.can_be_hit();
    if (foe instanceof BrawlMiniBoss) return (foe.z <= 0.0 || foe.is_aloft()) && !foe.is_shielded(hero.side_of(foe));
    return false;
  }

  /** How much further away it seems, for being less worth attacking now. */
  static delay_px(hero: BrawlPlayer, foe: BrawlFoe): float {
    if (!(foe instanceof BrawlEnemy)) return 0.0;
    if (foe.has_trait('heal')) return -BrawlOpenings.HEALER_PX;
    return BrawlDefence.is_parrying(foe, hero.side_of(foe)) ? BrawlOpenings.PARRY_PX : 0.0;
  }

  static needs_kick(body: BrawlBody): boolean {
    if (body instanceof BrawlEnemy && !body.is_standing()) return false;
    return body.z > BrawlMoves.HEIGHT_REACH_PX;
  }

  static needs_throw(body: BrawlBody): boolean {
    return body instanceof BrawlEnemy && BrawlDefence.is_guarding(body);
  }

  static is_in_kicking_range(hero: BrawlPlayer, body: BrawlBody): boolean {
    return hero.is_near(body, BrawlOpenings.KICK_REACH_PX, BrawlOpenings.KICK_LANE_PX);
  }
}
