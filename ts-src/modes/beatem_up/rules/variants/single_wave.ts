import { Wave } from '../../content/specs';
import { BrawlWorld } from '../world';
import { BrawlVariant } from './variant';

/** One wave in an empty room. Survival's check plays this. */
export class BrawlSingleWave extends BrawlVariant {
  is_beaten: boolean = false;
  private wave: Wave;

  constructor(wave: Wave) {
    super();
    this.wave = wave;
  }

  open(world: BrawlWorld, _start: string): void {
    world.flow.open(world, '1-1');
    world.terrain.clear();
    world.loot.pickups.length = 0;
  }

  step_room(world: BrawlWorld): void {
    if (!this.is_beaten) this.is_beaten = world.encounter.run_wave(world, this.wave, 1);
  }
}
