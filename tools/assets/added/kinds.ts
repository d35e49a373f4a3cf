import type { Kind } from './kind.ts';

/** By the KIND of `npm run assets:add`, which is also its folder in assets-src/added/. */
export const KINDS: Record<string, Kind> = {};
