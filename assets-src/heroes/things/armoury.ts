// Every drawing in weapons/, by its file's name.
import { load_weapons } from '../../hoppy/weapon_files.ts';

export const HERO_WEAPONS = await load_weapons(new URL('./', import.meta.url));
