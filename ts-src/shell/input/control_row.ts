/** One of a game's controls, for its controls card and its touch buttons. */
export interface ControlRow {
  /** An input action, `move` for the stick, or `point` for taps and drags. */
  action: string;
  caption: string;
  /**
   * The touch button's picture: a name in `Assets/shell/touch/`, or a `res://` path. Empty for no button. A game with
   * `point` has no stick.
   */
  icon: string;
  /** A shorter caption for the touch button. */
  touch_caption?: string;
}
