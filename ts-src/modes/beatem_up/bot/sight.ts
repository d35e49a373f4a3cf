import { Dice } from '../../../core/dice';
import { range } from '../../../core/math';
import { Reflexes } from '../../../core/reflexes';
import * as BrawlCatalog from '../content/catalog';
import { BrawlWarning } from '../rules/foes/warning';
import { BrawlWorld } from '../rules/world';
import { BrawlDanger } from './danger';
import { Skill } from './skills';

/** What a bot has noticed of the warnings and shots on screen: each late, and some never, along with their shots. */
export class BrawlSight {
  private static readonly NEVER: int = 2000000000;
  /** Longer than any threat lasts. */
  private static readonly MEMORY: int = 48;

  private skill: Skill;
  private dice: Dice;
  private seen_ids: int[] = [];
  private noticed_ticks: int[] = [];

  constructor(skill: Skill, dice: Dice) {
    this.skill = skill;
    this.dice = dice;
  }

  reaction_ticks(): int {
    return Reflexes.roll_delay(this.skill.reflex, this.dice);
  }

  /** Starts the clock on every warning that has just appeared. True on a tick when one's clock runs out. */
  glance(world: BrawlWorld): boolean {
    for (const warning of world.threats.warnings) {
      if (warning.clock <= 1) this.has_noticed(world, warning.id);
    }
    return this.noticed_ticks.includes(world.tick);
  }

  dangers(world: BrawlWorld): BrawlDanger[] {
    const dangers: BrawlDanger[] = [];
    for (const warning of world.threats.warnings) {
      if (warning.is_in_view(world.camera) && this.has_noticed(world, warning.id)) this.foresee(warning, dangers);
    }
    for (const shot of world.threats.shots) {
      if (this.has_noticed(world, shot.warning_id)) dangers.push(BrawlDanger.of_shot(shot));
    }
    return dangers;
  }

  private foresee(warning: BrawlWarning, dangers: BrawlDanger[]): void {
    if (warning.spec.height_px > 0) dangers.push(BrawlDanger.of_area(warning));
    for (const heading of warning.spec.headings) {
      for (const live_tick of range(0, warning.live_ticks, BrawlCatalog.BURST_GAP_TICKS)) {
        if (warning.clock < warning.warn_ticks + live_tick)
          dangers.push(BrawlDanger.of_coming_shot(warning, heading, live_tick));
      }
    }
  }

  private has_noticed(world: BrawlWorld, id: int): boolean {
    for (const index of range(this.seen_ids.length)) {
      if (this.seen_ids[index] === id) return world.tick >= this.noticed_ticks[index];
    }
    const is_overlooked = this.dice.chance(this.skill.reflex.overlook_odds);
    const delay_ticks = this.reaction_ticks();
    this.seen_ids.unshift(id);
    this.noticed_ticks.unshift(is_overlooked ? BrawlSight.NEVER : world.tick + delay_ticks);
    if (this.seen_ids.length > BrawlSight.MEMORY) {
      this.seen_ids.splice(BrawlSight.MEMORY, 1);
      this.noticed_ticks.splice(BrawlSight.MEMORY, 1);
    }
    return false;
  }
}
