import { note, run_command } from '../tools/cli/index.ts';
import { has_display } from '../tools/godot/host.ts';
import { play_headless, play_in_window } from '../tools/godot/play.ts';
import { prepare_project } from '../tools/godot/prepare.ts';

const GAME_ARGUMENTS = `Game arguments:
  --mode=ROUTE                   Skip the hub, as in --mode=code_city_brawl.
  --variant=NAME                 campaign is the one that is built.
  --seed=N                       The same seed and inputs give the same run.
  --difficulty=easy|normal|hard
  --players=N                    Code City Brawl takes 1.
  --start=DISTRICT-ENCOUNTER     Begin at a fight, as in --start=2-3.
  --autoplay[=BOT]               Let a bot play: expert (the default), average, novice or masher.
  --replay=FILE                  Play a replay.
  --record=FILE                  Save this run as a replay.
  --trace=FILE                   Write this run's events as JSON Lines.
  --hashes=FILE                  Write the state hash of every tick.
  --host[=PORT]                  Host a LAN game of Candy Survival.
  --join=ADDRESS[:PORT]          Join one.
  --bind=ADDRESS                 Use only this local address for LAN play.
  --quit-at-end                  Exit as soon as the run is won, lost or out of inputs.`;

await run_command(
  {
    name: 'start',
    summary: 'Finds or fetches Godot, builds the game and opens it. With no display, a bot plays it headless.',
    positionals: { usage: '[GAME ARGUMENTS]' },
    passes_through: true,
    notes: GAME_ARGUMENTS,
  },
  async ({ positionals }) => {
    await prepare_project();
    if (has_display()) return play_in_window(positionals);
    note('There is no display (neither DISPLAY nor WAYLAND_DISPLAY is set), so the game plays itself headless.');
    return play_headless(positionals);
  },
);
