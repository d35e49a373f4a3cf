import { BrawlBody } from '../../rules/body';
import { BrawlProp } from '../../rules/street/prop';
import { BrawlWorld } from '../../rules/world';
import { BrawlActorView } from '../actors/actor_view';
import { BrawlArt } from '../art';

/** Something breakable: whole, damaged, or wreckage. */
export class BrawlPropView extends BrawlActorView {
  /** A prop has stopped flashing and shivering this long after a blow. */
  private static readonly STRUCK_TICKS: int = 12;

  private shown_hp: int = -1;

  attach(body: BrawlBody, art: BrawlArt): void {
    super.attach(body, art);
    this.shown_hp = -1;
  }

  /** A prop changes only when it is hit, so most ticks skip the update. */
  update(world: BrawlWorld, art: BrawlArt): void {
    const prop: BrawlProp = this.body as BrawlProp;
    if (prop.hp === this.shown_hp && world.tick - prop.flash_tick > BrawlPropView.STRUCK_TICKS) return;
    this.shown_hp = prop.hp;
    super.update(world, art);
  }

  protected show_state(world: BrawlWorld, art: BrawlArt): void {
    const prop: BrawlProp = this.body as BrawlProp;
    const damage: string = prop.hp > 0 ? 'damaged' : 'broken';
    this.sprite.use(art.prop_sheet(prop.spec.name));
    this.sprite.show_frame(`${prop.spec.name}_${prop.hp < prop.spec.hp ? damage : 'intact'}`, 0);
    this.show_blow(world, prop.flash_tick);
    // Wreckage is walked over, so it goes under everyone.
    this.lift.z_index = prop.hp > 0 ? 0 : -2;
  }
}
