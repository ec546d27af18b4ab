const DEFAULT_PAGE_SIZE = 30;
const LARGEST_PAGE_SIZE = 100;

/** The page that `url` asks for, and the Link header that leads to the others. */
export function paginate<T>(all: T[], url: URL) {
  const positive = (name: string) => {
    const value = Math.floor(Number(url.searchParams.get(name)));
    return value > 0 ? value : undefined;
  };
  const page = positive('page') ?? 1;
  const size = Math.min(
    positive('per_page') ?? DEFAULT_PAGE_SIZE,
    LARGEST_PAGE_SIZE,
  );
  const last = Math.ceil(all.length / size);

  const link = Object.entries({
    ...(page > 1 && { prev: page - 1, first: 1 }),
    ...(page < last && { next: page + 1, last }),
  }).map(([relation, number]) => {
    const target = new URL(url);
    target.searchParams.set('page', String(number));
    return `<${target}>; rel="${relation}"`;
  });
  return {
    page,
    items: all.slice((page - 1) * size, page * size),
    headers: link.length > 0 ? { link: link.join(', ') } : undefined,
  };
}
