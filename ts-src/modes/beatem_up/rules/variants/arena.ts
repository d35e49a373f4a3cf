import { to_int } from '../../../../core/texts';
import { BrawlWorld } from '../world';
import { BrawlVariant } from './variant';

/** A variant that stays in one room, to which any of the campaign's foes may come. */
export class BrawlArenaVariant extends BrawlVariant {
  has_story(): boolean {
    return false;
  }

  mixes_districts(): boolean {
    return true;
  }

  /** Only the district of `start` is used. */
  open(world: BrawlWorld, start: string): void {
    world.flow.enter_district(world, start === '' ? 0 : to_int(start.split('-')[0]) - 1);
  }
}
