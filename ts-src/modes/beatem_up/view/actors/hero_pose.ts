import * as BrawlCatalog from '../../content/catalog';
import { BrawlMoves } from '../../content/moves';
import { BrawlStageFlow } from '../../rules/flow/stage_flow';
import { BrawlPlayer } from '../../rules/hero/player';
import { BrawlWorld } from '../../rules/world';

/** Which clip and frame show what Hoppy is doing. Clips are named as on the unarmed sheets. */
export class BrawlHeroPose {
  /** In place of a frame: the clip plays at its own speed, for `ticks`. */
  static readonly PLAYING: int = -1;
  static readonly CONTACT_FRAME: int = 1;
  /** The part of an attack that its contact frame covers. The blow lands at 44%. */
  private static readonly CONTACT_FROM: float = 0.35;
  private static readonly CONTACT_UNTIL: float = 0.6;
  /** Rising or falling slower than this is the top of a jump. */
  private static readonly APEX_SPEED: float = 2.5;
  private static readonly FALL_TICKS: int = 24;
  private static readonly LANDING_TICKS: int = 5;
  private static readonly COMBO_CLIPS: string[] = ['step1', 'step2', 'step3'];

  clip: string = 'idle';
  frame: int = BrawlHeroPose.PLAYING;
  ticks: int = 0;
  private grounded_ticks: int = BrawlHeroPose.LANDING_TICKS;

  /** 0 for the wind-up, 1 for the contact and 2 for the follow-through. */
  static attack_frame(player: BrawlPlayer): int {
    const share = player.state_ticks / player.attack.move.ticks;
    if (share < BrawlHeroPose.CONTACT_FROM) return 0;
    return share < BrawlHeroPose.CONTACT_UNTIL ? 1 : 2;
  }

  read(world: BrawlWorld, player: BrawlPlayer): void {
    this.grounded_ticks = player.is_grounded() ? this.grounded_ticks + 1 : 0;
    this.ticks = player.state_ticks;
    this.frame = BrawlHeroPose.PLAYING;
    this.clip = this.choose(world, player);
  }

  /** The clip of his attack. It sets `frame` too, unless that clip plays at its own speed. */
  attacking(player: BrawlPlayer): string {
    const move = player.attack.move;
    if (player.is_doing(BrawlMoves.JUMP_KICK)) this.frame = player.state_ticks < BrawlMoves.contact_tick(move) ? 0 : 1;
    else if (!player.is_doing(BrawlMoves.SPECIAL)) this.frame = BrawlHeroPose.attack_frame(player);
    return move.step > 0 ? BrawlHeroPose.COMBO_CLIPS[move.step - 1] : move.name;
  }

  private choose(world: BrawlWorld, player: BrawlPlayer): string {
    switch (player.state) {
      case BrawlPlayer.State.ATTACK:
        return this.attacking(player);
      case BrawlPlayer.State.DASH:
        return 'dash';
      case BrawlPlayer.State.DODGE:
        return player.is_rolling() ? 'dodge' : 'dodge_recovery';
      case BrawlPlayer.State.PICKUP:
        return 'pickup';
      case BrawlPlayer.State.GRAB:
        return 'grab';
      case BrawlPlayer.State.HURT:
        return 'hurt';
      case BrawlPlayer.State.AUTO_RUN:
        return 'run';
      case BrawlPlayer.State.CHEER:
      case BrawlPlayer.State.FORCE_MERGE:
        return this.winning(world.flow);
      case BrawlPlayer.State.KNOCKED_OUT:
        return 'knockout';
      case BrawlPlayer.State.FALLEN:
        return player.state_ticks < BrawlHeroPose.FALL_TICKS || player.z > 0.0 ? 'knockout' : 'defeat';
      case BrawlPlayer.State.DEFEATED:
        return 'defeat';
      default:
        return this.roaming(player);
    }
  }

  /** Chosen by the phase: the player's state changes one tick later, which would show as a flicker. */
  private winning(flow: BrawlStageFlow): string {
    this.ticks = flow.clock;
    return flow.phase === BrawlStageFlow.Phase.FORCE_MERGE ? this.force_merging(flow.clock) : 'cheer';
  }

  private force_merging(clock: int): string {
    if (clock <= BrawlCatalog.FORCE_MERGE_LEAP_TICK) return 'land';
    if (clock <= BrawlCatalog.FORCE_MERGE_DIVE_TICK) this.frame = 0;
    else this.frame = clock < BrawlCatalog.FORCE_MERGE_IMPACT_TICK ? 1 : 2;
    return 'force_merge';
  }

  private roaming(player: BrawlPlayer): string {
    if (!player.is_grounded()) {
      if (Math.abs(player.speed_z) < BrawlHeroPose.APEX_SPEED) this.frame = 1;
      else this.frame = player.speed_z > 0.0 ? 0 : 2;
      return 'jump';
    }
    if (player.heading_x !== 0) return 'run';
    if (player.heading_y !== 0) return player.heading_y > 0 ? 'walk_down' : 'walk_up';
    return this.grounded_ticks < BrawlHeroPose.LANDING_TICKS ? 'land' : 'idle';
  }
}
