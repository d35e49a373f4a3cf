import { RunSetup } from '../../core/run_setup';
import { PlatformerLevel } from './rules/level';
import { PlatformerWorld } from './rules/world';
import { PlatformerLevelShelf } from './view/levels/level_shelf';

/** The rules with the levels loaded from disk, for a run with no scene. Node uses `tools/platformer/rules.ts`. */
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
