// For a test with a case for each game. `npm test -- --changed` runs it after a change in any game's rules, and names
// the games that changed in HOPPY_GAMES.
import { game_of_route, load_routes } from '../../tools/routes.ts';

const games = process.env.HOPPY_GAMES?.split(',');
const playable = load_routes().manifests.filter((route) => route.is_playable());

export const ROUTES = playable.filter((route) => games?.includes(game_of_route(route)) ?? true);

/** A route that has lost its manifest is still wanted, so that its tests fail. */
export const is_wanted = (id) => games === undefined || ROUTES.some((route) => route.id === id);
