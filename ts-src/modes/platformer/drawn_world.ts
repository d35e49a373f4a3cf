import { RunSetup } from '../../core/run_setup';
import { PlatformerLevel } from './rules/level';
import { PlatformerWorld } from './rules/world';
import { PlatformerLevelShelf } from './view/levels/level_shelf';

/** The rules over the levels that are on disk, for a run with no scene. `tools/platformer/rules.ts` is its twin on Node. */
export class PlatformerDrawnWorld extends PlatformerWorld {
  constructor(setup: RunSetup) {
    super(setup, PlatformerDrawnWorld.load_levels());
  }

  private static load_levels(): PlatformerLevel[] {
    const shelf = new PlatformerLevelShelf(PlatformerLevelShelf.paths());
    shelf.free_scenes();
    for (const problem of shelf.problems) push_error(problem);
    return shelf.levels;
  }
}
