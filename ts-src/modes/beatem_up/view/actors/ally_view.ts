import { BrawlBody } from '../../rules/body';
import { BrawlAlly } from '../../rules/street/ally';
import { BrawlWorld } from '../../rules/world';
import { BrawlArt } from '../art';
import { BrawlActorView } from './actor_view';

/** An ally, who walks in, gives an item and leaves. */
export class BrawlAllyView extends BrawlActorView {
  private static readonly CLIPS: Record<BrawlAlly.State, string> = {
    [BrawlAlly.State.AWAY]: 'idle',
    [BrawlAlly.State.ARRIVING]: 'move',
    [BrawlAlly.State.OFFERING]: 'windup',
    [BrawlAlly.State.GIVING]: 'attack',
    [BrawlAlly.State.LEAVING]: 'move',
  };

  private shown_row: int = -1;

  attach(body: BrawlBody, art: BrawlArt): void {
    super.attach(body, art);
    this.shown_row = -1;
  }

  protected show_state(world: BrawlWorld, art: BrawlArt): void {
    const ally: BrawlAlly = this.body as BrawlAlly;
    if (ally.row !== this.shown_row) this.sprite.use(art.sheet(world.campaign.allies[ally.row].name));
    this.shown_row = ally.row;
    if (world.flow.is_fighting())
      this.sprite.show_after(BrawlAllyView.CLIPS[ally.state], ally.state_ticks, ally.facing);
    else this.sprite.show_after(world.leader().hp > 0 ? 'idle' : 'defeat', world.tick, ally.facing);
  }
}
