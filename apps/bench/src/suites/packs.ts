import assert from 'node:assert';
import { gameById } from '@tileturn/shell';
import { BUILT_IN_PACKS } from '@tileturn/shell/built-in';
import { folderAt } from '@tileturn/shell/disk';
import { makePackLink, openLink } from '@tileturn/shell/links';
import { makePack, packFromFolder, readPack, writePack, type Pack } from '@tileturn/shell/packs';
import { medians } from '../measure.ts';
import { lag, type Suite } from '../report.ts';
import { saveLevel, scratchFolder } from '../scratch.ts';

const LEVELS = 1000;

export const packs: Suite = async function* () {
  const builtIn = BUILT_IN_PACKS.flatMap(({ levels }) => levels);
  const levels = Array.from({ length: LEVELS }, (_, index) => builtIn[index % builtIn.length]!);
  const pack = makePack({ title: 'Many', author: '', levels });
  const [text, link, folder] = [writePack(pack), await makePackLink(pack), scratchFolder()];
  for (const { game, files } of levels) saveLevel(gameById(game), files, folder);

  const isWhole = (opened: Pack): void =>
    assert(opened.levels.filter(({ key }) => key).length === LEVELS);
  const times = await medians({
    file: () => isWhole(readPack(text)),
    link: async () => isWhole(((await openLink(link)) as { pack: Pack }).pack),
    folder: () => isWhole(packFromFolder(folderAt(folder))),
  });
  for (const [form, time] of Object.entries(times)) {
    yield lag(`Opening a 1,000-level pack from a ${form}`, time, ['no noticeable wait', 100]);
  }
};
