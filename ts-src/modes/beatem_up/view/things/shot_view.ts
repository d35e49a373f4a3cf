import * as BrawlCatalog from '../../content/catalog';
import { BrawlBody } from '../../rules/body';
import { BrawlShot } from '../../rules/foes/shot';
import { BrawlWorld } from '../../rules/world';
import { BrawlActorView } from '../actors/actor_view';
import { BrawlArt } from '../art';
import { BrawlLens } from '../lens';

/** A hostile projectile. Its shadow shows the lane that it is in. */
export class BrawlShotView extends BrawlActorView {
  private is_aimed: boolean = false;

  adopt(body: BrawlBody): void {
    super.adopt(body);
    this.is_aimed = false;
  }

  /** It flies straight, so after its first tick only its place and its frame change. */
  follow(world: BrawlWorld, art: BrawlArt): void {
    const shot: BrawlShot = this.body as BrawlShot;
    if (!this.is_aimed) super.follow(world, art);
    this.is_aimed = true;
    this.position = BrawlLens.point(shot.x, shot.y);
    this.sprite.wind_to(shot.clock);
  }

  show_state(_world: BrawlWorld, art: BrawlArt): void {
    const shot: BrawlShot = this.body as BrawlShot;
    // A breach's wave runs along the ground.
    const height_px: float =
      shot.spec.shape === 'breach' ? 0.4 * BrawlCatalog.SHOT_HEIGHT_PX : BrawlCatalog.SHOT_HEIGHT_PX;
    const slope: float =
      shot.speed_x === 0.0 ? 0.0 : (shot.speed_y * BrawlLens.DEPTH_ZOOM) / (shot.speed_x * BrawlLens.ZOOM);
    this.lift.position = Vector2(0.0, -height_px * BrawlLens.ZOOM);
    this.sprite.rotation = Math.atan(slope);
    this.sprite.use(art.look.projectiles);
    this.sprite.show_after(shot.spec.projectile, shot.clock, shot.facing);
  }
}
