import { range } from '../../../../core/math';
import { Tape } from '../../../../core/tape';
import { BrawlWorld } from '../world';
import { BrawlVariant } from './variant';

/** Every boss in turn, on one set of hearts. Each win gives one back, and a retry starts from the first boss. */
export class BrawlBossRush extends BrawlVariant {
  /** Each seat's hearts for the next boss; empty for the first. */
  private hearts: int[] = [];

  title(): string {
    return 'BOSS RUSH';
  }

  has_story(): boolean {
    return false;
  }

  open(world: BrawlWorld, _start: string): void {
    world.flow.enter_district(world, 0);
  }

  first_room(world: BrawlWorld): int {
    return world.encounter.district(world).rooms.length - 1;
  }

  district_loaded(world: BrawlWorld): void {
    for (const seat of range(this.hearts.length)) world.seats[seat].hp = this.hearts[seat];
  }

  step_room(world: BrawlWorld): void {
    world.crowd.call_boss(world, world.encounter.district(world).boss);
  }

  boss_fell(world: BrawlWorld, is_final: boolean): void {
    this.hearts.length = 0;
    for (const player of world.seats) this.hearts.push(Math.min(player.hp + 1, world.max_hearts));
    world.flow.boss_fell(world, is_final);
  }

  starts_over(): boolean {
    return true;
  }

  retry(world: BrawlWorld): void {
    this.hearts.length = 0;
    world.start_over();
    world.flow.enter_district(world, 0);
  }

  sync(tape: Tape): void {
    this.hearts = tape.wholes(this.hearts);
  }
}
