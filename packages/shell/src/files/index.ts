export * from './group.ts';
export * from './one-file.ts';
export {
  FILE_ROLES,
  MOST_PARTS,
  roleOf,
  splitName,
  type FileRole,
  type TextFile,
} from './roles.ts';
