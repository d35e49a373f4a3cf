/** What a card or an enemy's move does. Damage and burn go to the opponent, and block to whoever acts. */
export interface StarterMove {
  damage: int;
  /** Absorbs damage until its owner's next turn. */
  block: int;
  /** As its bearer's turn starts, burn takes that much health, past any block, and then drops by 1. */
  burn: int;
}

export interface StarterCard extends StarterMove {
  title: string;
  /** Where it is offered: after a plain fight, after an elite, or at a camp, where it acts at once and is not kept. */
  source: 'none' | 'fight' | 'elite' | 'camp';
  /** In the first deck. */
  copies: int;
  cost: int;
  hits_all: boolean;
  /** More damage to an enemy that is burning. */
  bonus: int;
  draw: int;
  energy: int;
  heal: int;
  max_hp: int;
}

/** A row says only what differs from this. */
const CARD: StarterCard = {
  title: '',
  source: 'fight',
  copies: 0,
  cost: 1,
  damage: 0,
  block: 0,
  burn: 0,
  hits_all: false,
  bonus: 0,
  draw: 0,
  energy: 0,
  heal: 0,
  max_hp: 0,
};

/** One row adds a card: its picture and its text follow from its numbers. State names a card by its index here. */
export class StarterCards {
  static readonly ALL: StarterCard[] = [
    { ...CARD, title: 'Thump', source: 'none', copies: 4, damage: 6 },
    { ...CARD, title: 'Burrow', source: 'none', copies: 4, block: 6 },
    { ...CARD, title: 'Kindle', copies: 1, burn: 4 },
    { ...CARD, title: 'Flare', copies: 1, damage: 5, bonus: 8 },
    { ...CARD, title: 'Ear Spin', damage: 6, hits_all: true },
    { ...CARD, title: 'Side Hop', damage: 5, block: 5 },
    { ...CARD, title: 'Drop Kick', cost: 2, damage: 16 },
    { ...CARD, title: 'Hot Foot', cost: 0, damage: 2, burn: 2 },
    { ...CARD, title: 'Sniff Out', block: 5, draw: 2 },
    { ...CARD, title: 'Deep Den', cost: 2, block: 16 },
    { ...CARD, title: 'Bonfire', source: 'elite', burn: 6, hits_all: true },
    { ...CARD, title: 'Comet', source: 'elite', cost: 2, damage: 14, bonus: 14 },
    { ...CARD, title: 'Zoomies', source: 'elite', cost: 0, energy: 1, draw: 2 },
    { ...CARD, title: 'Nap', source: 'camp', heal: 18 },
    { ...CARD, title: 'Carrot Stew', source: 'camp', max_hp: 7 },
  ];

  /** Whether it is played on one enemy. */
  static is_aimed(card: StarterCard): boolean {
    return card.damage + card.burn > 0 && !card.hits_all;
  }
}
