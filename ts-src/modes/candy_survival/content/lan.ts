// The figures of LAN play. Sizes are in bytes.

/** Raised whenever a packet changes its shape. */
export const PROTOCOL: int = 1;
export const LARGEST_CLIENT_PACKET: int = 96;
export const LARGEST_HOST_PACKET: int = 1024;
/** A sender earns this many packets a tick, and may save up a burst. */
export const PACKETS_PER_TICK: int = 3;
export const PACKET_BURST: int = 60;

/** 3.5 s without a sound packet ends a connection. */
export const SILENCE_TICKS: int = 210;
/** Longer than the silence, so that one who comes straight back outlasts their old connection. */
export const JOIN_TICKS: int = 360;
/** A slow device can stall while it first builds and draws a match, so in its opening ticks it may be silent longer. */
export const OPENING_TICKS: int = 30;
export const STALL_TICKS: int = 900;
/** How often a greeting, the room and a snapshot are repeated. */
export const REPEAT_TICKS: int = 6;
export const CHECK_TICKS: int = 60;

/** The most frames that a client repeats, and so the farthest that it predicts. */
export const MOST_INPUTS: int = 60;
/** The most ticks that the host repeats. A client that is farther behind gets a snapshot. */
export const MOST_TICKS: int = 120;
/** Each side lets this many ticks queue up before it hurries. */
export const SLACK_TICKS: int = 4;
/** The host holds a silent player's buttons down for this long. */
export const COAST_TICKS: int = 15;

/** What the player is told, by `CandyPeer.Ending`. */
export const ENDINGS: string[] = [
  '',
  'That game is full.',
  'That match has begun. Join when it is over.',
  'The host has another version of the game.',
  'Nobody answers at that address. Check it, and that the host is in the lobby.',
  'The connection to the host is lost.',
  'The host has closed the connection.',
  'The network has failed, and the game is closed. Check the connection and host again.',
];
