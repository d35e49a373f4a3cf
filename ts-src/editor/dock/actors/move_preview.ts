import { BrawlCampaign } from '../../../modes/beatem_up/content/campaign';
import * as BrawlHero from '../../../modes/beatem_up/content/hero';
import { BrawlMoves } from '../../../modes/beatem_up/content/moves';
import { type Move } from '../../../modes/beatem_up/content/specs';
import { BrawlPlayer } from '../../../modes/beatem_up/rules/hero/player';
import { BrawlHeroPose } from '../../../modes/beatem_up/view/actors/hero_pose';
import { BrawlAreaList } from '../../../modes/beatem_up/view/training/area_list';
import { DockActorClips } from './actor_clips';
import { DockPreview } from './preview';

/** One of Hoppy's attacks, made on the spot. */
export class DockMovePreview extends DockPreview {
  constructor(clips: DockActorClips, campaign: BrawlCampaign, move: Move) {
    super(clips);
    const player = new BrawlPlayer(0, campaign, true);
    player.place(DockPreview.START.x, DockPreview.START.y);
    player.state = BrawlPlayer.State.ATTACK;
    player.attack.move = move;
    player.attack.row = BrawlMoves.SHARED.indexOf(move);
    if (player.is_doing(BrawlMoves.JUMP_KICK)) player.z = BrawlHero.LOWEST_KICK_PX;

    const contact_tick = BrawlMoves.contact_tick(move);
    const recovery_tick = contact_tick + move.active_ticks;
    const pose = new BrawlHeroPose();
    for (const tick of range(Math.max(move.ticks, recovery_tick))) {
      player.state_ticks = tick;
      pose.frame = BrawlHeroPose.PLAYING;
      const clip = clips.first_of([pose.attacking(player), 'idle']);
      const areas = new BrawlAreaList();
      areas.add_player(player);
      this.add(clip, pose.frame === BrawlHeroPose.PLAYING ? clip.frame_after(tick) : pose.frame, player, areas);
    }
    this.add_span('Start-up', 'warning', 0, contact_tick);
    this.add_span('Active', 'error', contact_tick, move.active_ticks);
    this.add_span('Recovery', 'accent', recovery_tick, move.ticks - recovery_tick);
    this.facts = [`Damage ${move.damage}, ${move.reaction}`];
    if (move.reach_px > 0.0) this.facts.push(`Reach ${roundi(move.reach_px)} px, lane ${roundi(move.lane_px)} px`);
    if (player.is_doing(BrawlMoves.JUMP_KICK)) this.facts.push('Ends when he lands');
  }
}
