/** Where the things that can be tapped are, in the picture's pixels from its top left. The view draws them there. */
export class StarterLayout {
  static readonly WIDTH: int = 1280; // portrait: 720
  static readonly HEIGHT: int = 720; // portrait: 1280

  /** The map runs from the start to the boss. A floor's places lie across that line, over the spread. */
  static readonly START_X: int = 100; // portrait: 360
  static readonly START_Y: int = 400; // portrait: 1170
  static readonly BOSS_X: int = 1150; // portrait: 360
  static readonly BOSS_Y: int = 400; // portrait: 250
  static readonly SPREAD_X: int = 0; // portrait: 600
  static readonly SPREAD_Y: int = 500; // portrait: 0
  static readonly PLACE_SIZE: int = 110;

  /** The fighters' feet. */
  static readonly GROUND_Y: int = 402; // portrait: 690
  static readonly HERO_X: int = 300; // portrait: 100
  static readonly PACK_X: int = 880; // portrait: 468
  static readonly ENEMY_SPACING: int = 200; // portrait: 164
  static readonly ENEMY_HEIGHT: int = 320;

  static readonly CARD_WIDTH: int = 150;
  static readonly CARD_HEIGHT: int = 204;
  static readonly HAND_Y: int = 592; // portrait: 950
  /** Between the middles of a hand's outer cards, at most. */
  static readonly HAND_SPAN: int = 700; // portrait: 530
  /** A card that is dropped below this goes back to the hand. */
  static readonly DROP_Y: int = 490; // portrait: 830

  static readonly OFFER_Y: int = 370; // portrait: 640
  static readonly OFFER_SPACING: int = 260; // portrait: 230
  static readonly OFFER_SCALE: float = 1.4;

  /** The one button: End turn in a fight, and Skip under the offers. */
  static readonly BUTTON_WIDTH: int = 190;
  static readonly BUTTON_HEIGHT: int = 76;
  static readonly END_TURN_X: int = 1170; // portrait: 590
  static readonly END_TURN_Y: int = 560; // portrait: 1180
  static readonly SKIP_Y: int = 610; // portrait: 900
}
