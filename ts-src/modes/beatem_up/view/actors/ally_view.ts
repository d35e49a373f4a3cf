import { BrawlAlly } from '../../rules/street/ally';
import { BrawlWorld } from '../../rules/world';
import { BrawlArt } from '../art';
import { BrawlActorView } from './actor_view';

/** A friend with a gift. */
export class BrawlAllyView extends BrawlActorView {
  /** A clip for each `BrawlAlly.State`, in its order. */
  private static readonly CLIPS: string[] = ['idle', 'move', 'windup', 'attack', 'move'];

  show_state(world: BrawlWorld, art: BrawlArt): void {
    const ally: BrawlAlly = this.body as BrawlAlly;
    this.sprite.use(art.sheet(world.campaign.allies[ally.row].name));
    if (world.flow.is_fighting())
      this.sprite.show_after(BrawlAllyView.CLIPS[ally.state], ally.state_ticks, ally.facing);
    else this.sprite.show_after(world.leader().hp > 0 ? 'idle' : 'defeat', world.tick, ally.facing);
  }
}
