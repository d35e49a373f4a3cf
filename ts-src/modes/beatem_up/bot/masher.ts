import { Bot } from '../../../core/bot';
import { Buttons } from '../../../core/buttons';
import { BrawlMoves } from '../content/moves';
import { BrawlFoe } from '../rules/foes/foe';
import { BrawlPlayer } from '../rules/hero/player';
import { BrawlWorld } from '../rules/world';
import { BrawlSideGoals } from './side_goals';
import { BrawlNavigation } from './navigation';

/** Walks at the nearest enemy and attacks, and does nothing else. The game should beat it. */
export class BrawlMasher extends Bot {
  private static readonly PRESS_TICKS: int = 8;
  private static readonly SLACK_PX: float = 8.0;

  private world: BrawlWorld;
  private hero: BrawlPlayer;

  constructor(world: BrawlWorld, seat: int) {
    super();
    this.world = world;
    this.hero = world.seats[seat];
  }

  next_frame(): int {
    if (!this.world.flow.is_fighting()) return BrawlSideGoals.between_fights(this.world);
    if (this.world.encounter.is_gate_open) return BrawlNavigation.to_gate(this.world, this.hero);
    const foe = this.nearest_foe();
    if (foe === null) return 0;
    const jab = BrawlMoves.SHARED[0];
    if (!this.hero.is_near(foe, jab.reach_px, jab.lane_px))
      return BrawlNavigation.toward(this.world, this.hero, foe.x, foe.y, BrawlMasher.SLACK_PX);
    const side = this.hero.side_of(foe);
    const turn = side === this.hero.facing ? 0 : BrawlNavigation.frame_for(side, 0);
    return turn + (this.world.tick % BrawlMasher.PRESS_TICKS === 0 ? Buttons.ATTACK : 0);
  }

  private nearest_foe(): BrawlFoe | null {
    let nearest: BrawlFoe | null = null;
    for (const foe of this.world.crowd.foes()) {
      if (foe.hp <= 0 || !this.world.camera.shows(foe.x, 0.0)) continue;
      if (nearest === null || this.hero.steps_to(foe) < this.hero.steps_to(nearest)) nearest = foe;
    }
    return nearest;
  }
}
