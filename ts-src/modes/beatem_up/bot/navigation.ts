import { Buttons } from '../../../core/buttons';
import * as BrawlCatalog from '../content/catalog';
import * as BrawlHero from '../content/hero';
import { BrawlPlayer } from '../rules/hero/player';
import { BrawlWorld } from '../rules/world';

/** Turns a destination into direction buttons, for every bot. */
export class BrawlNavigation {
  static frame_for(way_x: int, way_y: int): int {
    let frame: int = 0;
    if (way_x !== 0) frame += way_x < 0 ? Buttons.LEFT : Buttons.RIGHT;
    if (way_y !== 0) frame += way_y < 0 ? Buttons.UP : Buttons.DOWN;
    return frame;
  }

  /** The buttons that lead round any prop to within `slack_px` of a spot. */
  static toward(world: BrawlWorld, hero: BrawlPlayer, goal_x: float, goal_y: float, slack_px: float): int {
    const off_x = Math.abs(goal_x - hero.x) > slack_px ? goal_x - hero.x : 0.0;
    const off_y = Math.abs(goal_y - hero.y) > slack_px ? goal_y - hero.y : 0.0;
    const detour = world.terrain.detour(hero, off_x, off_y);
    return BrawlNavigation.frame_for(Math.trunc(Math.sign(detour.x)), Math.trunc(Math.sign(detour.y)));
  }

  static to_gate(world: BrawlWorld, hero: BrawlPlayer): int {
    return BrawlNavigation.toward(
      world,
      hero,
      hero.x + BrawlCatalog.SCREEN_WIDTH_PX,
      BrawlCatalog.DEPTH_PX * 0.5,
      BrawlHero.TOUCH_REACH_PX,
    );
  }
}
