// The types of the content that only the view reads.

export interface StatusTitle {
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
  /** Shown when the final boss is hit while its core is closed. */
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
  /** A status that is not listed keeps its title from `statuses.ts`. */
  statuses: StatusTitle[];
}
