import { BrawlWorld } from '../../modes/beatem_up/rules/world';
import { BenchFullFrame } from '../../tests/bench/full_frame';

/** Times whole frames of a fight with 12 enemies, and only the shots, warnings and pickups that they cause. */
export class _BenchCrowdFrame extends BenchFullFrame {
  protected top_up(world: BrawlWorld): void {
    this.top_up_enemies(world);
  }
}
