import { ScreenMetrics } from '../../../../shell/screen/screen_metrics';
import { ShakeCamera } from '../../../../stagecraft/shake_camera';
import * as PlatformerFeel from '../../content/feel';
import { PlatformerCourse } from '../../rules/course';
import { PlatformerHero } from '../../rules/hero';

/** Looks ahead of Hoppy, keeps its height through a plain jump, and stays inside the level. */
export class PlatformerCameraRig extends ShakeCamera {
  private static readonly LOOK_AHEAD: float = 170.0;
  private static readonly LOOK_EASE: float = 0.03;
  private static readonly CLIMB_EASE: float = 0.07;
  /** Where his feet rest, and how far they may stray in the air, from the middle of the picture. */
  private static readonly FEET_AT_REST: float = 50.0;
  private static readonly HIGHEST_FEET: float = -130.0;
  private static readonly LOWEST_FEET: float = 150.0;
  /** Low enough that the card of a cleared level hangs above him. */
  private static readonly FEET_AT_FLAG: float = 240.0;

  private lead: float = 0.0;
  private floor_y: float = 0.0;
  private height: float = 0.0;

  /** Jumps straight to Hoppy, as after a respawn. */
  cut_to(course: PlatformerCourse): void {
    this.lead = PlatformerCameraRig.LOOK_AHEAD;
    this.floor_y = course.hero.y;
    this.height = this.floor_y - PlatformerCameraRig.FEET_AT_REST;
    this.shake = 0.0;
  }

  show_state(course: PlatformerCourse): void {
    const hero = course.hero;
    const tiles = course.level.tiles;
    // The lead turns only as he runs, so a tap the other way does not swing the picture.
    const ease_share = (PlatformerCameraRig.LOOK_EASE * Math.abs(hero.speed_x)) / PlatformerFeel.RUN_SPEED;
    this.lead = lerpf(this.lead, signf(hero.speed_x) * PlatformerCameraRig.LOOK_AHEAD, ease_share);
    if (course.outcome === PlatformerCourse.Outcome.FINISHED) {
      this.height = lerpf(this.height, hero.y - PlatformerCameraRig.FEET_AT_FLAG, PlatformerCameraRig.CLIMB_EASE);
    } else this.track_height(hero);

    const half = gd.ops.mul(ScreenMetrics.PICTURE, 0.5);
    const left = tiles.left() + half.x;
    const right = Math.max(left, tiles.right() - half.x);
    const lowest = tiles.bottom() - half.y;
    this.height = Math.min(this.height, lowest);
    const x = clampf(hero.x + this.lead, left, right);
    this.position = Vector2(x, this.height);
    this.advance(course.clock);
    // The shake must show nothing beyond the level either.
    this.offset = Vector2(clampf(this.offset.x, left - x, right - x), Math.min(this.offset.y, lowest - this.height));
  }

  private track_height(hero: PlatformerHero): void {
    if (hero.is_grounded || hero.y > this.floor_y) this.floor_y = hero.y;
    const top = hero.y - PlatformerCameraRig.HIGHEST_FEET;
    const wanted = Math.min(this.floor_y - PlatformerCameraRig.FEET_AT_REST, top - 60.0);
    this.height = lerpf(this.height, wanted, PlatformerCameraRig.CLIMB_EASE);
    this.height = clampf(this.height, hero.y - PlatformerCameraRig.LOWEST_FEET, top + 90.0);
  }
}
