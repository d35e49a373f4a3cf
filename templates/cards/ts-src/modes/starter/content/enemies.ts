import { type StarterMove } from './cards';

export interface StarterEnemy {
  title: string;
  /** The kind of place where it is met. */
  place: 'fight' | 'elite' | 'boss';
  first_floor: int;
  hp: int;
  /** Made in turn, over and over. The next one is shown as its intent. */
  moves: StarterMove[];
  /** The rest is its look. */
  radius_px: float;
  eyes: int;
  features: ('horns' | 'wings' | 'spikes' | 'cap' | 'crown')[];
  /** From the palette's hazard colour, at 0, to its horizon, at 1. */
  tint: float;
}

/** A row says only what differs from this. */
const ENEMY: StarterEnemy = {
  title: '',
  place: 'fight',
  first_floor: 1,
  hp: 1,
  moves: [],
  radius_px: 48,
  eyes: 2,
  features: [],
  tint: 0,
};

function move(damage: int, block: int = 0, burn: int = 0): StarterMove {
  return { damage, block, burn };
}

/** One row adds an enemy. State names an enemy by its index here. */
export class StarterEnemies {
  static readonly ALL: StarterEnemy[] = [
    { ...ENEMY, title: 'Grumpcap', hp: 18, moves: [move(7), move(0, 5)], features: ['cap'], tint: 1 },
    { ...ENEMY, title: 'Peeper', hp: 13, moves: [move(4), move(6)], radius_px: 40, eyes: 1, features: ['wings'] },
    { ...ENEMY, title: 'Burr', first_floor: 2, hp: 20, moves: [move(3, 4), move(9)], features: ['spikes'], tint: 0.5 },
    { ...ENEMY, title: 'Smoulder', first_floor: 3, hp: 16, moves: [move(0, 0, 2), move(8)], features: ['horns'] },
    {
      ...ENEMY,
      title: 'Bramble Ox',
      place: 'elite',
      hp: 52,
      moves: [move(6, 6), move(16), move(9)],
      radius_px: 76,
      features: ['spikes', 'horns'],
      tint: 0.3,
    },
    {
      ...ENEMY,
      title: 'The Moth Queen',
      place: 'boss',
      hp: 110,
      moves: [move(10), move(0, 12, 3), move(21), move(7, 7)],
      radius_px: 96,
      eyes: 3,
      features: ['wings', 'crown'],
    },
  ];
}
