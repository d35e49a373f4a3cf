import * as BrawlFoes from '../../content/foes';
import { BrawlEnemy } from '../foes/enemy';
import { BrawlWorld } from '../world';

/** The `heal` trait: a cast that any blow stops, and that otherwise undoes every wound in the room. */
export class BrawlHealing {
  /** True when it has begun a cast. */
  static begin(world: BrawlWorld, healer: BrawlEnemy): boolean {
    if (healer.trait_rest_ticks > 0 || !world.camera.shows(healer.x, BrawlFoes.IN_VIEW_PX)) return false;
    if (BrawlHealing.patients(world).length === 0) return false;
    healer.enter(BrawlEnemy.State.HEALING);
    world.events.cue('heal_cast', healer, healer.spec.name, BrawlFoes.HEAL_TICKS);
    return true;
  }

  static step(world: BrawlWorld, healer: BrawlEnemy): void {
    if (healer.state_ticks < BrawlFoes.HEAL_TICKS) return;
    for (const patient of BrawlHealing.patients(world)) {
      world.events.cue('heal', patient, patient.spec.name, patient.spec.hp - patient.hp);
      patient.hp = patient.spec.hp;
    }
    healer.trait_rest_ticks = BrawlFoes.HEAL_REST_TICKS;
    healer.enter(BrawlEnemy.State.WAITING);
  }

  /** Healers are left out, or two would keep each other up for ever. */
  static patients(world: BrawlWorld): BrawlEnemy[] {
    const hurt: BrawlEnemy[] = [];
    for (const enemy of world.crowd.enemies) {
      if (enemy.hp > 0 && enemy.hp < enemy.spec.hp && !enemy.has_trait('heal')) hurt.push(enemy);
    }
    return hurt;
  }
}
