// Finds and checks the drawings in each weapons/ folder of assets-src/.
import { readdirSync } from 'node:fs';
import path from 'node:path';
import { SWING_STYLES, type Weapon } from './weapon.ts';

const MASTERS_FOLDER = new URL('../', import.meta.url);
const DRAWING = /^[^.].*\.ts$/i;

export const READS: string[] = readdirSync(MASTERS_FOLDER, { recursive: true, encoding: 'utf8' })
  .map((file) => `assets-src/${file.replaceAll(path.sep, '/')}`)
  .filter((file) => path.dirname(file).endsWith('/weapons') && DRAWING.test(path.basename(file)))
  .toSorted();

/** Every drawing in a campaign's weapons/ folder, by its file's name. */
export async function load_weapons(campaign: string, masters = MASTERS_FOLDER): Promise<Record<string, Weapon>> {
  const folder = new URL(`${campaign}/weapons/`, masters);
  const files = readdirSync(folder).filter((file) => DRAWING.test(file));
  const weapons: Record<string, Weapon> = {};
  for (const file of files.toSorted()) {
    try {
      if (!/^[a-z][a-z0-9_]*\.ts$/.test(file)) throw new Error('its name must be in snake_case, like debug_stick.ts');
      const drawing = await import(new URL(encodeURIComponent(file), folder).href);
      weapons[file.replace(/\.ts$/, '')] = checked(drawing.default);
    } catch (cause) {
      throw new Error(`weapons/${file}: ${(cause as Error).message}`, { cause });
    }
  }
  return weapons;
}

function checked(weapon: Weapon | undefined): Weapon {
  if (typeof weapon?.draw !== 'function') throw new Error('its default export must be a weapon with a draw function');
  if (!SWING_STYLES.includes(weapon.style)) {
    throw new Error(`the style "${weapon.style}" is not one of ${SWING_STYLES.join(', ')}`);
  }
  for (const name of ['grip', 'tip'] as const) {
    const is_point = Array.isArray(weapon[name]) && weapon[name].length === 2 && weapon[name].every(Number.isFinite);
    if (!is_point) throw new Error(`its ${name} must be a point, [x, y]`);
  }
  if ((weapon.style === 'lash') !== Boolean(weapon.cord)) throw new Error('a lash, and only a lash, needs a cord');
  return weapon;
}
