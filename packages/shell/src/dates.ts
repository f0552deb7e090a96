// A date is text, `2027-01-04`. Days are counted in UTC, where no clock change bends them.

const DAY = 86_400_000;

/** The date on the player's own calendar. */
export function dateOf(time: Date): string {
  return [time.getFullYear(), time.getMonth() + 1, time.getDate()]
    .map((part) => String(part).padStart(2, '0'))
    .join('-');
}

export function today(): string {
  return dateOf(new Date());
}

/** Minutes east of Greenwich. */
export function utcOffsetOf(time: Date): number {
  return 0 - time.getTimezoneOffset();
}

export function isDate(text: string): boolean {
  // Parsing alone would take the 30th of February for a day in March.
  return /^\d{4}-\d\d-\d\d$/.test(text) && Date.parse(text) >= 0 && addDays(text, 0) === text;
}

export function addDays(date: string, days: number): string {
  return new Date(Date.parse(date) + days * DAY).toISOString().slice(0, 10);
}

export function daysBetween(from: string, to: string): number {
  return (Date.parse(to) - Date.parse(from)) / DAY;
}

/** 0 for Monday, to 6 for Sunday. */
export function weekdayOf(date: string): number {
  return (new Date(date).getUTCDay() + 6) % 7;
}

/** A month is text too, `2027-01`. */
export function addMonths(month: string, months: number): string {
  const first = new Date(`${month}-01`);
  first.setUTCMonth(first.getUTCMonth() + months);
  return first.toISOString().slice(0, 7);
}

/** The date of a level that is titled as a daily one is. */
export function dateInTitle(title: string): string | undefined {
  return /^Daily (\d{4}-\d\d-\d\d)$/.exec(title)?.[1];
}

/** A moment on the player's own clock, as `2027-01-04 10:15`. */
export function describeTime(milliseconds: number): string {
  const time = new Date(milliseconds);
  return `${dateOf(time)} ${time.toTimeString().slice(0, 5)}`;
}
