export const PINK = '#ff4fb0';
export const CYAN = '#35e6ff';
export const AMBER = '#ffb347';
export const LIME = '#7dff8a';
export const VIOLET = '#a574ff';
/** The project's clear colour. */
export const NIGHT = '#0a0524';
