import { BrawlProp } from '../../rules/prop';
import { BrawlWorld } from '../../rules/world';
import { BrawlActorView } from '../actors/actor_view';
import { BrawlArt } from '../art';

/** Something breakable: whole, damaged, or wreckage. */
export class BrawlPropView extends BrawlActorView {
  show_state(world: BrawlWorld, _art: BrawlArt): void {
    const prop: BrawlProp = this.body as BrawlProp;
    const damage: string = prop.hp > 0 ? 'damaged' : 'broken';
    this.sprite.show_frame(`${prop.spec.name}_${prop.hp < prop.spec.hp ? damage : 'intact'}`, 0);
    this.show_blow(world, prop.flash_tick);
    // Wreckage is walked over, so it goes under everyone.
    this.lift.z_index = prop.hp > 0 ? 0 : -2;
  }
}
