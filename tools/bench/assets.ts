// How long `npm run assets` takes in a bare clone: a copy of the project, with its packages and no cache.
import type { BuildReport } from '../assets/build.ts';
import { in_scratch_folder } from '../cli/index.ts';
import { clone_with_packages, edit_file, run_json } from './clone.ts';
import { round, type Row } from './row.ts';

const WEAPON = 'assets-src/code_city/weapons/api_key_whip.ts';
/** Its sheet, its grid, its carried icon, and the sheet of dropped items. */
const WEAPON_JOBS = 4;

export const recolour_weapon = (root: string): void => edit_file(root, WEAPON, /#[0-9a-f]{6}/, '#123456');

export function measure_assets(): Promise<Row[]> {
  return in_scratch_folder(async (root) => {
    clone_with_packages(root);
    const idle = await run_json<BuildReport>(root, ['assets']);
    recolour_weapon(root);
    const edited = await run_json<BuildReport>(root, ['assets']);
    if (edited.changed.length === 0) throw new Error(`A new colour in ${WEAPON} changed no baked file.`);
    return [
      {
        measure: 'Baking in a bare clone, with nothing changed',
        seen: `${idle.skipped} of ${idle.jobs} jobs skipped`,
        figure: idle.seconds,
        unit: ' s',
        limit: 15,
      },
      {
        measure: 'Baking in a bare clone, after editing one weapon',
        seen: `${edited.changed.length} files in ${round(edited.seconds)} s`,
        figure: edited.jobs - edited.skipped,
        unit: ' jobs',
        limit: WEAPON_JOBS,
      },
    ];
  });
}
