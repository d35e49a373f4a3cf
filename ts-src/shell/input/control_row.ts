/** One of a game's controls, for its controls card and its touch buttons. */
export interface ControlRow {
  /** An input action, or `move` for the stick. */
  action: string;
  caption: string;
  /** The touch button's picture: a name in `Assets/shell/touch/`, or a `res://` path. Empty for `move`. */
  icon: string;
  /** A shorter caption for the touch button. */
  touch_caption?: string;
}
