// Node's twin of ts-src/modes/platformer/drawn_world.ts.
import type { RunSetup } from '../../ts-src/core/run_setup.ts';
import type { PlatformerLevel } from '../../ts-src/modes/platformer/rules/level.ts';
import { PlatformerWorld } from '../../ts-src/modes/platformer/rules/world.ts';
import { load_levels } from './levels.ts';

let levels: PlatformerLevel[] | undefined;

export class PlatformerDrawnWorld extends PlatformerWorld {
  constructor(setup: RunSetup) {
    super(setup, (levels ??= load_levels()));
  }
}
