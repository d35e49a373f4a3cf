import { Saves } from '../../../../shell/saves/saves';
import { BrawlPlayer } from '../../rules/hero/player';
import { BrawlStageFlow } from '../../rules/flow/stage_flow';
import { BrawlWorld } from '../../rules/world';
import { BrawlCinema } from '../cinema/cinema';
import { BrawlEasing } from '../easing';
import { BrawlLens } from '../lens';

/** Follows the rules' camera, and adds what is only for show: shake, and the push in on Hoppy. */
export class BrawlCameraRig extends Camera2D {
  private static readonly PUSH_ZOOM: float = 1.3;
  private static readonly PUSH_TICKS: int = 60;
  /** The scenery is painted 32 pixels past the screen. */
  private static readonly MAX_SHAKE: float = 16.0;
  private static readonly SHAKE_DECAY: float = 0.84;
  private static readonly RUMBLE_SECONDS: float = 0.25;
  /** A push may look this far below the street, since the letterbox covers it. */
  private static readonly LETTERBOX_ROOM: float = 68.0;
  /** Where a push frames Hoppy's feet: clear of the lower bar and its banner. */
  private static readonly FEET_BELOW_CENTRE: float = 172.0;

  /** For the controller to shake with the screen. */
  jolted = gd.signal<[strength: float, seconds: float]>();
  /** In screen pixels. */
  shake: float = 0.0;

  clear(): void {
    this.shake = 0.0;
  }

  /** `strength` runs from 0 to 1. */
  jolt(strength: float): void {
    this.shake = Math.max(this.shake, strength * BrawlCameraRig.MAX_SHAKE * Saves.settings.share('shake'));
    this.jolted.emit(Math.sqrt(strength), BrawlCameraRig.RUMBLE_SECONDS * Math.sqrt(strength));
  }

  show_state(world: BrawlWorld): void {
    const push = this.push_share(world.flow);
    const magnified = lerpf(1.0, BrawlCameraRig.PUSH_ZOOM, push);
    const centre = Vector2(world.camera.centre() * BrawlLens.ZOOM, 0.5 * BrawlLens.SCREEN_HEIGHT);
    // A push moves toward Hoppy only as far as it can without showing anything new.
    const slack = 0.5 - 0.5 / magnified;
    const slack_x = slack * BrawlLens.SCREEN_WIDTH;
    const star = BrawlCameraRig.star_of(world);
    const to_hero = clampf(star.x * BrawlLens.ZOOM - centre.x, -slack_x, slack_x);
    const slack_y = slack * BrawlLens.SCREEN_HEIGHT;
    const to_feet = BrawlLens.point(0.0, star.y).y - centre.y - BrawlCameraRig.FEET_BELOW_CENTRE;
    const drop = clampf(to_feet, -slack_y, slack_y + push * BrawlCameraRig.LETTERBOX_ROOM);
    this.zoom = BrawlEasing.evenly(magnified);
    this.position = Vector2(centre.x + to_hero, centre.y + drop);
    this.offset = Vector2(this.shake * Math.cos(world.tick * 2.4), 0.6 * this.shake * Math.sin(world.tick * 1.9));
    this.shake = this.shake < 0.3 ? 0.0 : this.shake * BrawlCameraRig.SHAKE_DECAY;
  }

  /** Of two who are down, the one whose fall ended the run. */
  private static star_of(world: BrawlWorld): BrawlPlayer {
    const first = world.players[0];
    return first.state === BrawlPlayer.State.FALLEN ? world.players.back() : first;
  }

  private push_share(flow: BrawlStageFlow): float {
    const push = BrawlEasing.glide(flow.clock, 0, BrawlCameraRig.PUSH_TICKS);
    if (flow.phase === BrawlStageFlow.Phase.CELEBRATION) return push;
    if (flow.phase !== BrawlStageFlow.Phase.KNOCKOUT) return 0.0;
    return push * BrawlCinema.knockout_hold(flow.clock);
  }
}
