export const CYAN = '#35e6ff';
export const FROST = '#d9fbff';
export const CORAL = '#ff5470';
export const YELLOW = '#ffd52e';
export const GREEN = '#5affa8';
export const FLAME = '#ff8a3d';
/** The sky's light on the edge of a building. */
export const RIM = '#4fc8d0';
export const PLATE = '#1b3558';
export const TRIM = '#2f5580';
export const BOARD = '#08142c';
