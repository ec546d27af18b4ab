/** Text with nothing in it that would start another line. */
export function oneLine(text: string): string {
  return text.replace(/[\p{Cc}\p{Zl}\p{Zp}]+/gu, ' ');
}

/** Text as a code span, in which GitHub makes no link, mention or markup of it. */
export function literal(text: string): string {
  const longestRun = Math.max(
    0,
    ...(text.match(/`+/g) ?? []).map(run => run.length),
  );
  const fence = '`'.repeat(longestRun + 1);
  const padding = longestRun ? ' ' : '';
  return `${fence}${padding}${oneLine(text)}${padding}${fence}`;
}
