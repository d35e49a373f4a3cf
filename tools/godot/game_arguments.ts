/** For `--help`. The game reads its arguments itself, in `ts-src/core/launch/game_arguments.ts`. */
export const GAME_ARGUMENTS_HELP = `Game arguments:
  --mode=ROUTE                   Skip the hub, as in --mode=code_city_brawl.
  --variant=NAME                 campaign (the default), or the brawler's survival, boss_rush or training.
  --seed=N                       The same seed and inputs give the same run.
  --difficulty=easy|normal|hard
  --players=N                    How many people play, as in --players=2 for co-op.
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
