import { Tape } from '../../../core/tape';
import { BrawlCatalog } from '../content/catalog';
import { BrawlPlayer } from './player';
import { BrawlWorld } from './world';

/** Which stretch of the street is on screen. It is a rule, because nothing may attack from outside it. */
export class BrawlCamera extends RefCounted {
  /** The screen's left edge. */
  x: float = 0.0;
  private lead_px: float = 0.0;

  reset(): void {
    this.x = 0.0;
    this.lead_px = BrawlCatalog.CAMERA_LEAD_PX;
  }

  right(): float {
    return this.x + BrawlCatalog.SCREEN_WIDTH_PX;
  }

  centre(): float {
    return this.x + BrawlCatalog.SCREEN_WIDTH_PX * 0.5;
  }

  /** The place `inset_px` inside the left (-1) or right (1) edge. */
  edge(side: int, inset_px: float): float {
    return side < 0 ? this.x + inset_px : this.right() - inset_px;
  }

  shows(at_x: float, inset_px: float): boolean {
    return at_x >= this.x + inset_px && at_x <= this.right() - inset_px;
  }

  within(at_x: float, inset_px: float): float {
    return clampf(at_x, this.x + inset_px, this.right() - inset_px);
  }

  follow(world: BrawlWorld): void {
    const hero = world.players[0];
    const speed = world.crowd.boss === null ? BrawlCatalog.CAMERA_LEAD_SPEED : BrawlCatalog.CAMERA_BOSS_LEAN_SPEED;
    this.lead_px = move_toward(this.lead_px, this.wanted_lead_px(world, hero), speed);
    const last_x = world.encounter.open_right() - BrawlCatalog.SCREEN_WIDTH_PX;
    const goal = clampf(hero.x + this.lead_px - BrawlCatalog.SCREEN_WIDTH_PX * 0.5, world.encounter.left(), last_x);
    this.x = lerpf(this.x, goal, BrawlCatalog.CAMERA_EASE);
  }

  sync(tape: Tape): void {
    this.x = tape.real(this.x);
    this.lead_px = tape.real(this.lead_px);
  }

  private wanted_lead_px(world: BrawlWorld, hero: BrawlPlayer): float {
    const boss = world.crowd.boss;
    const lean_px = BrawlCatalog.CAMERA_BOSS_LEAN_PX;
    if (boss !== null) return clampf((boss.x - hero.x) * 0.5, -lean_px, lean_px);
    // Only walking swings the lead round, so turning to hit someone does not rock the screen.
    return hero.heading_x === 0 ? this.lead_px : hero.heading_x * BrawlCatalog.CAMERA_LEAD_PX;
  }
}
