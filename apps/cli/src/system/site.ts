import { lengthWarning, makeLink, makePackLink, type Shared } from '@tileturn/shell/links';
import type { Pack } from '@tileturn/shell/packs';

/** A link, with what its sender should know. */
export async function linkFor(
  what: Shared | { readonly pack: Pack },
  site = process.env.TILETURN_SITE || undefined,
): Promise<{ link: string; remarks: string[] }> {
  const isPack = 'pack' in what;
  const link = await (isPack ? makePackLink(what.pack, site) : makeLink(what, site));
  const tooLong = lengthWarning(link);
  const instead = isPack
    ? 'Send the pack as a file: tileturn pack PACK --out FILE'
    : 'Save it in a file and send that: tileturn play FILE opens it.';
  const remarks = [
    tooLong && `${tooLong} ${instead}`,
    !site &&
      'A friend opens this link with: tileturn play "LINK". For one that opens in a browser, set TILETURN_SITE.',
  ];
  return { link, remarks: remarks.filter((text) => typeof text === 'string') };
}
