/** One of a `VoicePool`'s players, with what the pool needs to choose between them. */
export class Voice extends AudioStreamPlayer2D {
  /** A centred 2D sound gives each speaker half. */
  private static readonly CENTRE_BOOST_DB: float = 6.0;
  /** At the screen's edge, three quarters of a sound come from that side. */
  private static readonly PANNING: float = 2.0;

  sound: string = '';
  priority: int = 0;
  /** Its place in the order in which the pool's sounds began. */
  turn: int = 0;

  _ready(): void {
    this.bus = 'SFX';
    this.volume_db = Voice.CENTRE_BOOST_DB;
    this.panning_strength = Voice.PANNING;
    this.attenuation = 0.0;
  }

  _exit_tree(): void {
    this.stop();
  }

  matters_less_than(other: Voice): boolean {
    return this.priority === other.priority ? this.turn < other.turn : this.priority < other.priority;
  }
}
