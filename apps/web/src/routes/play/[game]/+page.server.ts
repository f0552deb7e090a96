import { campaign } from '@tileturn/shell/campaigns';
import type { PageServerLoad } from './$types';

export { entries } from '$lib/entries.ts';

export const load: PageServerLoad = ({ params }) => ({ levels: campaign(params.game) });
