export * from './group.ts';
export { FILE_ROLES, roleOf, type FileRole, type TextFile } from './roles.ts';
