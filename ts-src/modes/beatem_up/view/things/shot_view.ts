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

  attach(body: BrawlBody, art: BrawlArt): void {
    super.attach(body, art);
    this.is_aimed = false;
  }

  /** A shot flies straight, so after its first tick only its place and its frame change. */
  update(world: BrawlWorld, art: BrawlArt): void {
    const shot: BrawlShot = this.body as BrawlShot;
    if (!this.is_aimed) super.update(world, art);
    this.is_aimed = true;
    this.move_to_body();
    this.sprite.show_after(this.sprite.clip, shot.clock, this.sprite.facing);
  }

  show_state(_world: BrawlWorld, art: BrawlArt): void {
    const shot: BrawlShot = this.body as BrawlShot;
    // A breach's wave runs along the ground.
    const height_px: float =
      shot.spec.shape === 'breach' ? 0.4 * BrawlCatalog.SHOT_HEIGHT_PX : BrawlCatalog.SHOT_HEIGHT_PX;
    const slope: float =
      shot.speed_x === 0.0 ? 0.0 : (shot.speed_y * BrawlLens.DEPTH_ZOOM) / (shot.speed_x * BrawlLens.ZOOM);
    this.lift_position = Vector2(0.0, -height_px * BrawlLens.ZOOM);
    this.sprite.rotation = Math.atan(slope);
    this.sprite.use(art.look.projectiles);
    this.sprite.show_after(shot.spec.projectile, shot.clock, shot.facing);
  }
}
