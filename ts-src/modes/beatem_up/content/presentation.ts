// The shapes of the content that only the view reads.

export interface Retitling {
  name: string;
  title: string;
}

/** What a campaign calls the moments that every campaign has. */
export interface CampaignWords {
  /** Takes the district's number, and how many there are. */
  district_number: string;
  district_cleared: string;
  /** Takes the boss's title. */
  boss_bar: string;
  boss_down: string;
  /** Said when a blow meets the final boss outside an opening. */
  core_closed: string;
  finisher: string;
  finisher_detail: string;
  cheer: string;
  cheer_detail: string;
  victory: string;
  game_over: string;
  retry: string;
  /** One for each combo multiplier. */
  verdicts: string[];
  /** A status that is not listed keeps its title from `BrawlItems`. */
  statuses: Retitling[];
}

/** How one threat is shown, where its shape does not say enough. */
export interface ThreatStyle {
  name: string;
  /** What its projectile does in the live area: stands in a `row` across it, lies in a `heap`, or comes from a cloud. */
  body: '' | 'row' | 'heap' | 'bolts' | 'rain';
  /** The effect clip that is played as it fires, in place of its shape's. */
  impact: string;
  /** How to get clear of it, where walking away will not do. */
  hint: string;
}
