import { BrawlMoves } from '../content/moves';
import { BrawlBody } from '../rules/body';
import { BrawlEnemy } from '../rules/foes/enemy';
import { BrawlFoe } from '../rules/foes/foe';
import { BrawlMiniBoss } from '../rules/bosses/mini_boss';
import { BrawlPlayer } from '../rules/hero/player';

/** Which kind of attack a foe is open to, judged only from what a player can see. */
export class BrawlOpenings {
  private static readonly KICK_REACH_PX: float = 110.0;
  private static readonly KICK_LANE_PX: float = 28.0;

  static is_open(hero: BrawlPlayer, foe: BrawlFoe): boolean {
    if (foe instanceof BrawlEnemy) return foe.can_be_hit();
    if (foe instanceof BrawlMiniBoss) return (foe.z <= 0.0 || foe.is_hovering()) && !foe.is_shielded(hero.side_of(foe));
    return false;
  }

  /** Added to a foe's distance when the bot picks the nearest target. */
  static bias_px(hero: BrawlPlayer, foe: BrawlFoe): float {
    if (!(foe instanceof BrawlEnemy)) return 0.0;
    let bias: float = 0.0;
    for (const behaviour of foe.traits) bias += behaviour.bot_bias_px(foe, hero.side_of(foe));
    return bias;
  }

  static needs_kick(body: BrawlBody): boolean {
    if (body instanceof BrawlEnemy && !body.is_standing()) return false;
    return body.z > BrawlMoves.HEIGHT_REACH_PX;
  }

  static needs_throw(body: BrawlBody): boolean {
    return body instanceof BrawlEnemy && body.needs_throw();
  }

  static is_in_kicking_range(hero: BrawlPlayer, body: BrawlBody): boolean {
    return hero.is_near(body, BrawlOpenings.KICK_REACH_PX, BrawlOpenings.KICK_LANE_PX);
  }
}
