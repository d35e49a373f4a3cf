// What whole campaigns and every other screen cost in a window.
import { in_scratch_folder, note, UserError } from '../cli/index.ts';
import { run_probe, type Measurements } from './probe.ts';
import { round, type Row } from './row.ts';
import { launch_empty_project, window_options } from './window.ts';

export const CAMPAIGNS = ['code_city_brawl', 'heroes_vs_villains'];
const PLAYER_COUNTS = [1, 2];
/** A smaller window has the same draw calls, and a software renderer fills it far sooner. */
const SMALL_WINDOW = ['--resolution', '320x180'];

function campaign_args(route: string, players: number): string[] {
  return ['--', `--mode=${route}`, `--players=${players}`, '--autoplay=expert', '--seed=1'];
}

export function measure_full_run(): Promise<Row[]> {
  return in_scratch_folder(async (folder) => {
    const rows: Row[] = [];
    let loads = 0;
    for (const route of CAMPAIGNS) {
      for (const players of PLAYER_COUNTS) {
        const name = players === 1 ? route : `${route} in co-op`;
        note(`Playing ${name}`);
        const args = [...SMALL_WINDOW, ...campaign_args(route, players)];
        const run = await run_probe('full_run', args, window_options(folder));
        const seen = `on tick ${run.busiest_tick}, of ${run.frames} frames drawn; ${run.usual_draw_calls} in the median frame`;
        const measure = `Draw calls in the busiest frame of ${name}`;
        rows.push({ measure, seen, figure: run.most_draw_calls, unit: '', limit: 60 });
        loads += run.loads;
      }
    }
    const seen = `on the main thread, in ${rows.length} whole campaigns`;
    return [{ measure: 'Loads from disk in combat', seen, figure: loads, unit: '', limit: 0 }, ...rows];
  });
}

/** The campaigns are played in co-op, which holds all that one player's run does. */
export async function measure_memory(): Promise<Row[]> {
  const rows: Row[] = [];
  const textures: Measurements = await in_scratch_folder((folder) =>
    run_probe('texture_tour', [], window_options(folder)),
  );
  // Each run compiles its shaders, which takes memory, so none may find another's cache.
  const empty = await in_scratch_folder(launch_empty_project);
  if (empty.megabytes === 0) throw new UserError('Peak memory is read from /proc, so it needs Linux.');
  for (const route of CAMPAIGNS) {
    note(`Playing ${route}`);
    const { peak_megabytes, ...places } = await in_scratch_folder((folder) =>
      run_probe('peak_memory', campaign_args(route, Math.max(...PLAYER_COUNTS)), window_options(folder)),
    );
    for (const [place, megabytes] of Object.entries(places)) textures[`${route}, ${place}`] = megabytes;
    const seen = `${round(peak_megabytes)} MB against an empty project's ${round(empty.megabytes)}`;
    const figure = peak_megabytes / empty.megabytes;
    rows.push({ measure: `Peak memory of a whole run of ${route}`, seen, figure, unit: 'x', limit: 1.7 });
  }
  const places = Object.entries(textures).toSorted(([, first], [, second]) => second - first);
  const worst = places.slice(0, 3).map(([place, megabytes]) => `${round(megabytes)} in ${place}`);
  const seen = `of ${places.length} places: ${worst.join('; ')}`;
  return [{ measure: 'Texture memory, at its worst', seen, figure: places[0][1], unit: ' MB', limit: 110 }, ...rows];
}
