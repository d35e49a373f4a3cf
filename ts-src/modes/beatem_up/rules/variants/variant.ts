import { Tape } from '../../../../core/tape';
import { ChoiceOption } from '../flow/choice';
import { BrawlWorld } from '../world';

/** A way to play a campaign's content. This one is the campaign itself; the others override what they change. */
export class BrawlVariant {
  /** The title of the run-in's banner; empty for the district's number. */
  title(): string {
    return '';
  }

  /** Whether the run opens and closes with story pages. */
  has_story(): boolean {
    return true;
  }

  /** Whether any of the campaign's foes may come on, and not only the district's own. */
  mixes_districts(): boolean {
    return false;
  }

  /** Whether the run can be frozen and stepped, with its hit areas shown. */
  is_practice(): boolean {
    return false;
  }

  /** The wave that an endless run has reached, or 0. */
  wave_reached(): int {
    return 0;
  }

  open(world: BrawlWorld, start: string): void {
    world.flow.open(world, start);
  }

  /** The room that Hoppy runs into. */
  first_room(_world: BrawlWorld): int {
    return 0;
  }

  /** A district has been loaded, and everyone has full health. */
  district_loaded(_world: BrawlWorld): void {}

  /** Every tick, in every phase. */
  step(_world: BrawlWorld): void {}

  /** Every tick of combat with no boss and a closed gate. */
  step_room(world: BrawlWorld): void {
    world.encounter.run_room(world);
  }

  boss_fell(world: BrawlWorld, is_final: boolean): void {
    world.flow.boss_fell(world, is_final);
  }

  /** The hearts that a player gets back on losing his last one. */
  hearts_after_knockout(_world: BrawlWorld): int {
    return 0;
  }

  /** The cards of the `choice` phase. */
  options(_world: BrawlWorld): ChoiceOption[] {
    return [];
  }

  choose(_world: BrawlWorld, _option: int): void {}

  /** Whether a retry keeps nothing of the run. */
  starts_over(): boolean {
    return false;
  }

  /** Starts the district again, with the score that it was entered with. */
  retry(world: BrawlWorld): void {
    for (const player of world.seats) player.score.roll_back();
    world.flow.enter_district(world, world.encounter.district_index);
  }

  sync(_tape: Tape): void {}
}
