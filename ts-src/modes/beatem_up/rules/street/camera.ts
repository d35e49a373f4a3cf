import { clampf, lerpf, move_toward } from '../../../../core/math';
import { Tape } from '../../../../core/tape';
import * as BrawlCatalog from '../../content/catalog';
import { BrawlPlayer } from '../hero/player';
import { BrawlTeam } from '../hero/team';
import { BrawlWorld } from '../world';

/** Which stretch of the street is on screen. It is a rule, because nothing may attack from outside it. */
export class BrawlCamera {
  /** The screen's left edge. */
  x: float = 0.0;
  private lead_px: float = 0.0;

  reset(room_x: float): void {
    this.x = room_x;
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

  step(world: BrawlWorld): void {
    const hero = world.leader();
    const partner = BrawlTeam.partner(world, hero);
    const other_x = partner === null || partner.hp <= 0 ? hero.x : partner.x;
    const middle_x = (hero.x + other_x) * 0.5;
    const speed = world.crowd.boss === null ? BrawlCatalog.CAMERA_LEAD_SPEED : BrawlCatalog.CAMERA_BOSS_LEAN_SPEED;
    this.lead_px = move_toward(this.lead_px, this.wanted_lead_px(world, hero, middle_x), speed);
    const last_x = world.encounter.open_right() - BrawlCatalog.SCREEN_WIDTH_PX;
    const goal = clampf(middle_x + this.lead_px - BrawlCatalog.SCREEN_WIDTH_PX * 0.5, world.encounter.left(), last_x);
    this.x = lerpf(this.x, goal, BrawlCatalog.CAMERA_EASE);
    if (other_x === hero.x) return;
    // Easing must never leave either player off screen.
    const least_x = Math.max(hero.x, other_x) + BrawlCatalog.WALL_MARGIN_PX - BrawlCatalog.SCREEN_WIDTH_PX;
    this.x = clampf(this.x, least_x, Math.min(hero.x, other_x) - BrawlCatalog.WALL_MARGIN_PX);
  }

  sync(tape: Tape): void {
    this.x = tape.real(this.x);
    this.lead_px = tape.real(this.lead_px);
  }

  private wanted_lead_px(world: BrawlWorld, hero: BrawlPlayer, middle_x: float): float {
    const boss = world.crowd.boss;
    const lean_px = BrawlCatalog.CAMERA_BOSS_LEAN_PX;
    if (boss !== null) return clampf((boss.x - middle_x) * 0.5, -lean_px, lean_px);
    // Only walking changes the lead, so that turning to hit someone does not move the screen.
    return hero.heading_x === 0 ? this.lead_px : hero.heading_x * BrawlCatalog.CAMERA_LEAD_PX;
  }
}
