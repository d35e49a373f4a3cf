import { BrawlAlly } from '../../rules/street/ally';
import { BrawlWorld } from '../../rules/world';
import { BrawlArt } from '../art';
import { BrawlActorView } from './actor_view';

/** A friend with a gift. */
export class BrawlAllyView extends BrawlActorView {
  private static readonly CLIPS: Record<BrawlAlly.State, string> = {
    [BrawlAlly.State.AWAY]: 'idle',
    [BrawlAlly.State.ARRIVING]: 'move',
    [BrawlAlly.State.OFFERING]: 'windup',
    [BrawlAlly.State.GIVING]: 'attack',
    [BrawlAlly.State.LEAVING]: 'move',
  };

  show_state(world: BrawlWorld, art: BrawlArt): void {
    const ally: BrawlAlly = this.body as BrawlAlly;
    this.sprite.use(art.sheet(world.campaign.allies[ally.row].name));
    if (world.flow.is_fighting())
      this.sprite.show_after(BrawlAllyView.CLIPS[ally.state], ally.state_ticks, ally.facing);
    else this.sprite.show_after(world.leader().hp > 0 ? 'idle' : 'defeat', world.tick, ally.facing);
  }
}
