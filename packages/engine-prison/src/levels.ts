export interface CampaignLevel {
  readonly title: string;
  /** The arguments for `load`. */
  readonly files: readonly [map: string, guards: string];
}

/** The build fills this in from levels/prison. */
declare const CAMPAIGN: readonly CampaignLevel[];

/** The campaign, in order of play. */
export const campaign: readonly CampaignLevel[] = CAMPAIGN;
