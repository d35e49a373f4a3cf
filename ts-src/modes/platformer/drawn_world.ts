import { RunSetup } from '../../core/run_setup';
import { PlatformerLevel } from './rules/level';
import { PlatformerWorld } from './rules/world';
import { PlatformerLevelLoader } from './view/levels/level_loader';

/** The rules with the levels loaded from disk, for a run with no scene. Node uses `tools/platformer/rules.ts`. */
export class PlatformerDrawnWorld extends PlatformerWorld {
  constructor(setup: RunSetup) {
    super(setup, PlatformerDrawnWorld.load_levels());
  }

  private static load_levels(): PlatformerLevel[] {
    const loader = new PlatformerLevelLoader(PlatformerLevelLoader.paths());
    loader.free_scenes();
    for (const problem of loader.problems) push_error(problem);
    return loader.levels;
  }
}
