export interface CampaignLevel {
  readonly title: string;
  /** The arguments for `load`. */
  readonly files: readonly [level: string];
}

/** The build fills this in from levels/mario. */
declare const CAMPAIGN: readonly CampaignLevel[];

/** The campaign, in order of play. */
export const campaign: readonly CampaignLevel[] = CAMPAIGN;
