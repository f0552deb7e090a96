export const browser = true;
