import { BrawlMoves } from '../../content/moves';
import { BrawlEnemy } from '../foes/enemy';
import { BrawlStrike } from '../hero/strike';
import { BrawlWorld } from '../world';

/** The `volatile` trait: where it lands beaten, its attack goes off once more, and hurts its friends too. */
export class BrawlLastBlast {
  static prime(world: BrawlWorld, enemy: BrawlEnemy): void {
    const warning = world.threats.warn(world, enemy.spec.threat, enemy.x, enemy.y, enemy.facing);
    if (warning !== null) warning.owner_id = enemy.id;
    enemy.enter(BrawlEnemy.State.PRIMED);
  }

  static step(world: BrawlWorld, enemy: BrawlEnemy): void {
    const warning = world.threats.owned_by(enemy.id);
    if (warning !== null && !warning.is_live()) return;
    enemy.is_volatile = false;
    enemy.enter(BrawlEnemy.State.DEFEATED);
    if (warning === null) return;
    const met_ids: int[] = [];
    BrawlStrike.sweep(world, world.seats[enemy.rival_seat], enemy, BrawlMoves.SHARED[BrawlMoves.BLAST], met_ids);
  }
}
