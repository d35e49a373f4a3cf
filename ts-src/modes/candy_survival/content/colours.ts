export interface CandyColour {
  /** The candy's shape, which also names its pictures. */
  name: string;
  hue: string;
}

/** In the order that Mekton's face shows them. State stores a colour as its index. */
export class CandyColours {
  static readonly NONE: int = -1;
  static readonly COUNT: int = 4;
  static readonly ALL: CandyColour[] = [
    { name: 'heart', hue: '#ff3b5c' },
    { name: 'diamond', hue: '#35a7ff' },
    { name: 'star', hue: '#ffe23d' },
    { name: 'coin', hue: '#ff8a1f' },
  ];

  static name_of(colour: int): string {
    return colour === CandyColours.NONE ? '' : CandyColours.ALL[colour].name;
  }

  static index_of(name: string): int {
    return CandyColours.ALL.findIndex((colour) => colour.name === name);
  }
}
