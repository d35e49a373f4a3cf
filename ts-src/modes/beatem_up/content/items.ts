// What Hoppy collects on contact, and the statuses that he can be in.

export interface StatusSpec {
  name: string;
  title: string;
  ticks: int;
  is_harmful: boolean;
  speed_share: float;
}

export interface ItemSpec {
  name: string;
  title: string;
  heals: int;
  points: int;
  status: string;
}

/** The row of CONSUMABLES that enemies drop. */
export const COFFEE: int = 0;
// The rows of STATUSES that have a rule of their own.
export const SHIELD: int = 0;
export const CONFUSED: int = 2;
export const STRENGTH_DOWN: int = 4;

/** A harmful item gives up waiting to be trodden on. */
export const HARMFUL_LIFE_TICKS: int = 420;
export const TOSS_SPEED: float = 2.2;
export const TOSS_LIFT_SPEED: float = 7.0;

export const STATUSES: StatusSpec[] = [
  { name: 'approval_shield', title: 'Approval Shield', ticks: 1800, is_harmful: false, speed_share: 1.0 },
  { name: 'speed', title: 'Speed Boost', ticks: 720, is_harmful: false, speed_share: 1.35 },
  { name: 'confused', title: 'Confused', ticks: 210, is_harmful: true, speed_share: 1.0 },
  { name: 'slow', title: 'Slow', ticks: 240, is_harmful: true, speed_share: 0.6 },
  { name: 'strength_down', title: 'Strength Down', ticks: 360, is_harmful: true, speed_share: 1.0 },
];

export const CONSUMABLES: ItemSpec[] = [
  { name: 'coffee', title: 'Coffee', heals: 1, points: 0, status: '' },
  { name: 'token', title: 'Token', heals: 0, points: 100, status: '' },
  { name: 'approval_shield', title: 'Approval Shield', heals: 0, points: 0, status: 'approval_shield' },
  { name: 'speed', title: 'Speed Boost', heals: 0, points: 0, status: 'speed' },
  { name: 'confused', title: 'Confused', heals: 0, points: 0, status: 'confused' },
  { name: 'slow', title: 'Slow', heals: 0, points: 0, status: 'slow' },
  { name: 'strength_down', title: 'Strength Down', heals: 0, points: 0, status: 'strength_down' },
];
