/** Every colour on the screen is one of these, or a mix of them. */
export class StarterPalette {
  static readonly SKY: string = '#35195e';
  static readonly HORIZON: string = '#ff8a5c';
  static readonly GROUND: string = '#22103c';
  static readonly PRIZE: string = '#ffd84a';
  static readonly HAZARD: string = '#ff3d6e';
}
