export interface StarterGem {
  name: string;
  /** Its outline is a star of this many points. The notches between them reach `notch` of the way out. */
  points: int;
  notch: float;
  /** Its hue, as a share of the way round the colour wheel from the palette's prize. */
  hue_turn: float;
  saturation: float;
}

/** Each differs in shape as well as in colour. A cell of the board holds its gem's index here, as its kind. */
export class StarterGems {
  static readonly ALL: StarterGem[] = [
    { name: 'star', points: 5, notch: 0.58, hue_turn: 0.0, saturation: 0.78 },
    { name: 'hexagon', points: 3, notch: 1.0, hue_turn: 0.2, saturation: 0.66 },
    { name: 'diamond', points: 2, notch: 0.8, hue_turn: 0.4, saturation: 0.74 },
    { name: 'triangle', points: 3, notch: 0.6, hue_turn: 0.6, saturation: 0.6 },
    { name: 'flower', points: 8, notch: 0.78, hue_turn: 0.8, saturation: 0.72 },
    { name: 'pearl', points: 16, notch: 1.0, hue_turn: 0.5, saturation: 0.08 },
  ];
}
