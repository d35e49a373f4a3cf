import { ScreenMetrics } from '../../../../shell/screen/screen_metrics';
import { Easing } from '../../../../stagecraft/easing';
import { ShakeCamera } from '../../../../stagecraft/shake_camera';
import { BrawlStageFlow } from '../../rules/flow/stage_flow';
import { BrawlPlayer } from '../../rules/hero/player';
import { BrawlWorld } from '../../rules/world';
import { BrawlCinema } from '../cinema/cinema';
import { BrawlLens } from '../lens';

/** Follows the rules' camera, and zooms in on Hoppy (a push) for a knockout or a celebration. */
export class BrawlCameraRig extends ShakeCamera {
  private static readonly PUSH_ZOOM: float = 1.3;
  private static readonly PUSH_TICKS: int = 60;
  /** A push may look this far below the street, since the letterbox covers it. */
  private static readonly LETTERBOX_ROOM: float = 68.0;
  /** Where a push frames Hoppy's feet: clear of the lower bar and its banner. */
  private static readonly FEET_BELOW_CENTRE: float = 172.0;

  show_state(world: BrawlWorld): void {
    const push = this.push_share(world.flow);
    const magnified = lerpf(1.0, BrawlCameraRig.PUSH_ZOOM, push);
    const centre = Vector2(world.camera.centre() * BrawlLens.ZOOM, 0.5 * ScreenMetrics.PICTURE.y);
    const place: Vector2 = push === 0.0 ? centre : BrawlCameraRig.pushed(world, centre, push, magnified);
    if (magnified !== this.zoom.x) this.zoom = Vector2(magnified, magnified);
    if (place !== this.position) this.position = place;
    this.advance(world.tick);
  }

  /** A push moves toward Hoppy only as far as it can without showing anything new. */
  private static pushed(world: BrawlWorld, centre: Vector2, push: float, magnified: float): Vector2 {
    const slack = 0.5 - 0.5 / magnified;
    const slack_x = slack * ScreenMetrics.PICTURE.x;
    const subject = BrawlCameraRig.subject_of(world);
    const to_hero = clampf(subject.x * BrawlLens.ZOOM - centre.x, -slack_x, slack_x);
    const slack_y = slack * ScreenMetrics.PICTURE.y;
    const to_feet = BrawlLens.point(0.0, subject.y).y - centre.y - BrawlCameraRig.FEET_BELOW_CENTRE;
    const drop = clampf(to_feet, -slack_y, slack_y + push * BrawlCameraRig.LETTERBOX_ROOM);
    return Vector2(centre.x + to_hero, centre.y + drop);
  }

  /** The player to push in on: of two who are down, the one whose fall ended the run. */
  private static subject_of(world: BrawlWorld): BrawlPlayer {
    const first = world.players[0];
    return first.state === BrawlPlayer.State.FALLEN ? world.players.back() : first;
  }

  private push_share(flow: BrawlStageFlow): float {
    const is_knockout = flow.phase === BrawlStageFlow.Phase.KNOCKOUT;
    if (!is_knockout && flow.phase !== BrawlStageFlow.Phase.CELEBRATION) return 0.0;
    const push = Easing.ease_out(flow.clock, 0, BrawlCameraRig.PUSH_TICKS);
    return is_knockout ? push * BrawlCinema.knockout_hold(flow.clock) : push;
  }
}
