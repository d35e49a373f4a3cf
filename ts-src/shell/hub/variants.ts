/** How the menus present a way to play. */
export interface VariantCard {
  title: string;
  note: string;
  /** It is played in one district, which the player picks. */
  has_arena: boolean;
  /** The key of `Simulation.summary()` that the records show in place of the score, and its caption. */
  figure: string;
  figure_title: string;
}

/** One card for each of `Routes.VARIANTS`. */
export class Variants {
  private static readonly CARDS: Record<string, VariantCard> = {
    campaign: {
      title: 'Campaign',
      has_arena: false,
      note: 'The whole story, district by district.',
      figure: '',
      figure_title: '',
    },
    survival: {
      title: 'Survival',
      has_arena: true,
      note: 'Endless waves, with an upgrade after each.',
      figure: 'wave',
      figure_title: 'Best wave',
    },
    boss_rush: {
      title: 'Boss Rush',
      has_arena: false,
      note: 'Every boss, back to back.',
      figure: '',
      figure_title: '',
    },
    training: {
      title: 'Training',
      has_arena: true,
      note: 'Practise on any foe. Nothing is recorded.',
      figure: '',
      figure_title: '',
    },
  };

  /** A game's own variant is shown by its name. */
  static card(variant: string): VariantCard {
    if (variant in Variants.CARDS) return Variants.CARDS[variant];
    return { title: variant.capitalize(), has_arena: false, note: '', figure: '', figure_title: '' };
  }
}
