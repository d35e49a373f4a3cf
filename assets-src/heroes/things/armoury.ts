// Every drawing in weapons/, by its file's name.
import { load_weapons } from '../../hoppy/weapon.ts';

export const HERO_WEAPONS = await load_weapons(new URL('weapons/', import.meta.url));
