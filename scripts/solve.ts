import { NpmCommand, type JsonOption } from '../tools/cli/command.ts';
import { print_json, user_path } from '../tools/cli/index.ts';
import { LEVELS_DIR, load_levels } from '../tools/platformer/levels.ts';
import { solve } from '../tools/platformer/solver.ts';
import { Simulation } from '../ts-src/core/simulation.ts';

export default new NpmCommand(
  'solve',
  "Searches each of the Platformer's levels for a way to every gem and the goal. Fails if one has none.",
)
  .option('--folder <FOLDER>', "Where the levels are, if not in the game's own folder.")
  .json_option()
  .action((options: JsonOption & { folder?: string }) => {
    const folder = options.folder === undefined ? LEVELS_DIR : user_path(options.folder);
    const levels = load_levels(folder).map((level) => {
      const { frames, problem } = solve(level);
      const seconds = Number((frames.length / Simulation.TICKS_PER_SECOND).toFixed(1));
      console.log(
        problem ||
          `${level.file}: ${level.gems.length} gems and the goal in ${seconds} s; par is ${level.par_seconds} s.`,
      );
      return { file: level.file, seconds, problem };
    });
    if (options.json) print_json({ levels });
    return levels.some((level) => level.problem !== '') ? 1 : 0;
  });
