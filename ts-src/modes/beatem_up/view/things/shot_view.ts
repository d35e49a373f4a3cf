import * as BrawlCatalog from '../../content/catalog';
import { BrawlBody } from '../../rules/body';
import { BrawlShot } from '../../rules/foes/shot';
import { BrawlWorld } from '../../rules/world';
import { BrawlActorView } from '../actors/actor_view';
import { BrawlArt } from '../art';
import { BrawlLens } from '../lens';

/** A hostile projectile. Its shadow shows the lane that it is in. */
export class BrawlShotView extends BrawlActorView {
  private shot: BrawlShot | null = null;
  private projectile: string = '';

  attach(body: BrawlBody, art: BrawlArt): void {
    const shot: BrawlShot = body as BrawlShot;
    // A breach's wave runs along the ground.
    const height_px = (shot.spec.shape === 'breach' ? 0.4 : 1.0) * BrawlCatalog.SHOT_HEIGHT_PX;
    const speed = Vector2(shot.speed_x * BrawlLens.ZOOM, shot.speed_y * BrawlLens.DEPTH_ZOOM);
    this.lift_position = Vector2(0.0, -height_px * BrawlLens.ZOOM);
    super.attach(body, art);
    this.sprite.rotation = speed.x === 0.0 ? 0.0 : Math.atan(speed.y / speed.x);
    this.sprite.use(art.look.projectiles);
    this.shot = shot;
    this.projectile = shot.spec.projectile;
  }

  /** A shot flies straight, so only its place and its frame change. */
  update(_world: BrawlWorld, _art: BrawlArt): void {
    this.move_to_body();
    this.sprite.show_after(this.projectile, this.shot!.clock, this.shot!.facing);
  }
}
