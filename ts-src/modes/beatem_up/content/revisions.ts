import * as BrawlCatalog from './catalog';

/** The rules that differ between versions. A rule reads its field here, and never asks for the version. */
export interface Revision {
  version: int;
  /** Whether joins and leaves are carried out while cards or story pages are up, or wait for the next fight. */
  seats_change_in_menus: boolean;
}

/** The rules of every released version, so that its replays play as they were recorded. */
export class BrawlRevisions {
  /** The newest is last. */
  static readonly ALL: Revision[] = [
    { version: 2, seats_change_in_menus: false },
    { version: BrawlCatalog.RULES_VERSION, seats_change_in_menus: true },
  ];

  /** The row of this version, or the newest if it has none. */
  static numbered(version: int): Revision {
    return BrawlRevisions.ALL.find((revision) => revision.version === version) ?? BrawlRevisions.ALL.at(-1)!;
  }
}
