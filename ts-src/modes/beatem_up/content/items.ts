// What Hoppy collects on contact. Every campaign has these.
import { type ItemSpec } from './specs';
import { Status } from './statuses';

/** A harmful item that is dropped disappears after this long. */
export const HARMFUL_LIFE_TICKS: int = 420;
export const TOSS_SPEED: float = 2.2;
export const TOSS_LIFT_SPEED: float = 7.0;

export const COFFEE: ItemSpec = { name: 'coffee', heals: 1, sounds: { collect: 'coffee' } };
export const TOKEN: ItemSpec = { name: 'token', points: 100, sounds: { collect: 'token' } };
export const APPROVAL_SHIELD: ItemSpec = { name: 'approval_shield', status: Status.SHIELD };
export const SPEED: ItemSpec = { name: 'speed', status: Status.SPEED };
export const CONFUSED: ItemSpec = { name: 'confused', status: Status.CONFUSED };
export const SLOW: ItemSpec = { name: 'slow', status: Status.SLOW };
export const STRENGTH_DOWN: ItemSpec = { name: 'strength_down', status: Status.STRENGTH_DOWN };

export const CONSUMABLES: ItemSpec[] = [COFFEE, TOKEN, APPROVAL_SHIELD, SPEED, CONFUSED, SLOW, STRENGTH_DOWN];
