import { Dice } from '../../../core/dice';
import { range } from '../../../core/math';
import { Reflexes } from '../../../core/reflexes';
import * as BrawlCatalog from '../content/catalog';
import { BrawlWarning } from '../rules/foes/warning';
import { BrawlWorld } from '../rules/world';
import { BrawlDanger } from './danger';
import { Skill } from './skills';

/** The warnings and shots that a bot has noticed. It notices each warning late, and overlooks some with their shots. */
export class BrawlPerception {
  private static readonly NEVER: int = 2000000000;
  /** How many warnings are remembered: more than can appear while one threat lasts. */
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

  /** Starts the reaction time of each new warning. True on a tick when a reaction time ends. */
  update(world: BrawlWorld): boolean {
    for (const warning of world.threats.warnings) {
      if (warning.clock <= 1) this.has_noticed(world, warning.id);
    }
    return this.noticed_ticks.includes(world.tick);
  }

  dangers(world: BrawlWorld): BrawlDanger[] {
    const dangers: BrawlDanger[] = [];
    for (const warning of world.threats.warnings) {
      if (warning.is_in_view(world.camera) && this.has_noticed(world, warning.id)) this.add_dangers(warning, dangers);
    }
    for (const shot of world.threats.shots) {
      if (this.has_noticed(world, shot.warning_id)) dangers.push(BrawlDanger.of_shot(shot));
    }
    return dangers;
  }

  private add_dangers(warning: BrawlWarning, dangers: BrawlDanger[]): void {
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
    this.noticed_ticks.unshift(is_overlooked ? BrawlPerception.NEVER : world.tick + delay_ticks);
    if (this.seen_ids.length > BrawlPerception.MEMORY) {
      this.seen_ids.splice(BrawlPerception.MEMORY, 1);
      this.noticed_ticks.splice(BrawlPerception.MEMORY, 1);
    }
    return false;
  }
}
