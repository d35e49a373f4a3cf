import { Tape } from '../../../../core/tape';
import * as BrawlCatalog from '../../content/catalog';
import * as BrawlFoes from '../../content/foes';
import { BrawlMoves } from '../../content/moves';
import { Move } from '../../content/specs';
import { BrawlBody } from '../body';
import { BrawlEnemy } from './enemy';
import { BrawlStrike } from '../hero/strike';
import { BrawlWorld } from '../world';

/** An enemy's motion after a hit or a dodge: skids, launches, juggles and bounces. */
export class BrawlTumble {
  speed_x: float = 0.0;
  speed_y: float = 0.0;
  speed_z: float = 0.0;
  juggles: int = 0;
  has_hit_wall: boolean = false;
  has_hit_ground: boolean = false;
  /** The seat that threw the enemy, or -1. A thrown enemy hurts those that it hits. */
  thrower_seat: int = -1;
  private touched_ids: int[] = [];

  stop(): void {
    this.speed_x = 0.0;
    this.speed_y = 0.0;
    this.speed_z = 0.0;
    this.juggles = 0;
    this.has_hit_wall = false;
    this.has_hit_ground = false;
    this.thrower_seat = -1;
    this.touched_ids.length = 0;
  }

  /** The limit on juggles, and one wall bounce a flight, keep every loop finite. */
  can_be_juggled(): boolean {
    return this.juggles < BrawlFoes.MAX_JUGGLES && !this.has_hit_ground;
  }

  launch(enemy: BrawlEnemy, move: Move, way: int): void {
    if (enemy.state === BrawlEnemy.State.AIRBORNE) this.juggles += 1;
    // A light hit that defeats an enemy launches it as the combo's finisher would.
    const is_light_finish: boolean = enemy.hp <= 0 && move.reaction !== 'launch';
    const launcher = is_light_finish ? BrawlMoves.SHARED[BrawlMoves.COMBO_STEPS - 1] : move;
    this.speed_x = way * launcher.push_speed;
    this.speed_y = 0.0;
    this.speed_z = Math.max(launcher.lift_speed, BrawlFoes.JUGGLE_LIFT_SPEED);
    this.thrower_seat = -1;
    enemy.enter(BrawlEnemy.State.AIRBORNE);
  }

  skid(world: BrawlWorld, enemy: BrawlEnemy): void {
    world.terrain.slide_within(world, enemy, this.speed_x, this.speed_y);
    this.speed_x *= BrawlFoes.SLIDE_DRAG;
  }

  /** True once it has come to rest on the ground. */
  fly(world: BrawlWorld, enemy: BrawlEnemy): boolean {
    this.bounce_off_wall(world, enemy);
    enemy.x += this.speed_x;
    this.speed_z -= BrawlCatalog.GRAVITY;
    enemy.z += this.speed_z;
    if (this.thrower_seat >= 0) this.hit_others(world, enemy);
    if (enemy.z > 0.0) return false;
    enemy.z = 0.0;
    if (this.has_hit_ground || -this.speed_z < BrawlFoes.BOUNCE_SPEED) return true;
    world.events.cue('bounce', enemy);
    this.has_hit_ground = true;
    this.thrower_seat = -1;
    this.speed_x *= BrawlFoes.BOUNCE_SHARE;
    this.speed_z *= -BrawlFoes.BOUNCE_SHARE;
    return false;
  }

  sync(tape: Tape): void {
    this.speed_x = tape.real(this.speed_x);
    this.speed_y = tape.real(this.speed_y);
    this.speed_z = tape.real(this.speed_z);
    this.juggles = tape.whole(this.juggles);
    this.has_hit_wall = tape.flag(this.has_hit_wall);
    this.has_hit_ground = tape.flag(this.has_hit_ground);
    this.thrower_seat = tape.whole(this.thrower_seat);
    this.touched_ids = tape.wholes(this.touched_ids);
  }

  /** The screen's edges count as walls, so nobody is knocked out of sight. */
  private bounce_off_wall(world: BrawlWorld, enemy: BrawlEnemy): void {
    const next_x = enemy.x + this.speed_x;
    const allowed_x = world.encounter.within(world.camera.within(next_x, BrawlCatalog.WALL_MARGIN_PX));
    if ((next_x - allowed_x) * this.speed_x <= 0.0) return;
    if (this.has_hit_wall || this.has_hit_ground) {
      this.speed_x = 0.0;
      return;
    }
    this.has_hit_wall = true;
    this.speed_x *= -BrawlFoes.WALL_BOUNCE_SHARE;
    this.speed_z = BrawlFoes.WALL_BOUNCE_LIFT_SPEED;
    world.events.cue('wall_bounce', enemy);
  }

  private hit_others(world: BrawlWorld, enemy: BrawlEnemy): void {
    // A thrown enemy flies backward, so the hit comes from a body that faces the way it is going.
    const missile = new BrawlBody();
    missile.id = enemy.id;
    missile.place(enemy.x, enemy.y);
    missile.facing = this.speed_x < 0.0 ? -1 : 1;
    BrawlStrike.sweep(
      world,
      world.seats[this.thrower_seat],
      missile,
      BrawlMoves.SHARED[BrawlMoves.COLLISION],
      this.touched_ids,
    );
  }
}
