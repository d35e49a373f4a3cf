export const PINK = '#ff4fb0';
export const CYAN = '#35e6ff';
export const AMBER = '#ffb347';
export const LIME = '#7dff8a';
export const VIOLET = '#a67bff';
/** The sky's light on the edge of a building. */
export const RIM = '#b455bd';
export const IRON = '#2d2868';
export const PARAPET = '#2f2868';
