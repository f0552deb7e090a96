import type { Editing, EditView } from '@tileturn/shell/editor';
import { useSyncExternalStore } from 'react';

export function useEditView(editing: Editing): EditView {
  return useSyncExternalStore(editing.subscribe, () => editing.view);
}
