import { lengthWarning, makeLink, makePackLink, type Shared } from '@tileturn/shell/links';
import type { Pack } from '@tileturn/shell/packs';

const NO_SITE = `No site is set, so a friend needs the command: tileturn play "LINK"
For any browser, send the game as one file (tileturn export) or set
TILETURN_SITE.`;

export function siteFromEnvironment(): string | undefined {
  return process.env.TILETURN_SITE || undefined;
}

/** A link, with what its sender should know. */
export async function linkFor(
  what: Shared | { readonly pack: Pack },
  site = siteFromEnvironment(),
): Promise<{ link: string; remarks: string[] }> {
  const isPack = 'pack' in what;
  const link = await (isPack ? makePackLink(what.pack, site) : makeLink(what, site));
  const tooLong = lengthWarning(link);
  const instead = isPack
    ? 'Send the pack as a file: tileturn pack PACK --out FILE'
    : 'Save it in a file and send that: tileturn play FILE opens it.';
  const remarks = [tooLong && `${tooLong} ${instead}`, !site && NO_SITE];
  return { link, remarks: remarks.filter((text) => typeof text === 'string') };
}
