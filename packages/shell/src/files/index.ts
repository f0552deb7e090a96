export * from './group.ts';
export { FILE_ROLES, MOST_PARTS, roleOf, type FileRole, type TextFile } from './roles.ts';
