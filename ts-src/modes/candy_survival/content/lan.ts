/** The figures of LAN play. Sizes are in bytes. */
export class CandyLan extends RefCounted {
  /** Raised whenever a packet changes its shape. */
  static readonly PROTOCOL: int = 1;
  static readonly LARGEST_CLIENT_PACKET: int = 96;
  static readonly LARGEST_HOST_PACKET: int = 1024;
  /** A sender earns this many packets a tick, and may save up a burst. */
  static readonly PACKETS_PER_TICK: int = 3;
  static readonly PACKET_BURST: int = 60;

  /** 3.5 s without a sound packet ends a connection. */
  static readonly SILENCE_TICKS: int = 210;
  /** Longer than the silence, so that one who comes straight back outlasts their old connection. */
  static readonly JOIN_TICKS: int = 360;
  /** A slow device can stall while it first builds and draws a match, so in its opening ticks it may be silent longer. */
  static readonly OPENING_TICKS: int = 30;
  static readonly STALL_TICKS: int = 900;
  /** How often a greeting, the room and a snapshot are repeated. */
  static readonly REPEAT_TICKS: int = 6;
  static readonly CHECK_TICKS: int = 60;

  /** The most frames that a client repeats, and so the farthest that it predicts. */
  static readonly MOST_INPUTS: int = 60;
  /** The most ticks that the host repeats. A client that is farther behind gets a snapshot. */
  static readonly MOST_TICKS: int = 120;
  /** Each side lets this many ticks queue up before it hurries. */
  static readonly SLACK_TICKS: int = 4;
  /** The host holds a silent player's buttons down for this long. */
  static readonly COAST_TICKS: int = 15;

  /** What the player is told, by `CandyPeer.Ending`. */
  static readonly ENDINGS: string[] = [
    '',
    'That game is full.',
    'That match has begun. Join when it is over.',
    'The host has another version of the game.',
    'Nobody answers at that address. Check it, and that the host is in the lobby.',
    'The connection to the host is lost.',
    'The host has closed the connection.',
    'The network has failed, and the game is closed. Check the connection and host again.',
  ];
}
