import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { openDashboard } from './openDashboard.mjs';
import { quantile } from '../quantile.mjs';
import { Viewers } from './Viewers.mjs';

const APPS = 5_000;
const APPS_PER_TEAM = 20;
const ROWS_PER_PAGE = 30;
const [USABLE_MS, FILTER_MS] = [2_000, 100];
const BETWEEN_INPUTS_MS = 200;
const ROUNDS = 6;
const TILES = {
  'Need attention': app => app.findings.some(it => it.severity !== 'info'),
  'served by new': app => app.stage === 'moved',
  'served by old': app => app.stage === 'old-only',
};

/** The backend's own reply, with its apps repeated under other names. One in eleven has findings. */
function enlarge(status, troubled) {
  const apps = Array.from({ length: APPS }, (_, index) => {
    const team = `team-${Math.floor(index / APPS_PER_TEAM)}`;
    const name = `${team}-app-${index}`;
    const model =
      index % 11 === 0 ? troubled : status.apps[index % status.apps.length];
    return {
      ...JSON.parse(JSON.stringify(model).replaceAll(model.name, name)),
      team,
    };
  });
  return { ...status, apps };
}

/** Runs in the page. It sends the request for the app list to `path`, and times the first table. */
function redirectList({ path, rows }) {
  const { fetch } = window;
  window.fetch = (input, init) => {
    const request = new Request(input, init);
    const isList = new URL(request.url).pathname.endsWith('/apps');
    return fetch(isList ? new Request(path, request) : request);
  };
  performance.setResourceTimingBufferSize(10_000);
  window.usable = window
    .whenPainted(() => document.querySelectorAll('tbody th').length === rows)
    .then(painted => {
      const [list] = performance.getEntriesByName(new URL(path).href);
      return painted - list.responseStart;
    });
}

/** Runs in the page. It times from the next key or click until the matching apps fill the window, and then their page. */
function watchFilter({ names, note, rows }) {
  const matching = new Set(names);
  let input;
  const onInput = ({ timeStamp }) => (input ??= timeStamp);
  for (const type of ['keydown', 'pointerup']) {
    window.addEventListener(type, onInput, { capture: true, once: true });
  }
  const whenShown = isEnough =>
    window
      .whenPainted(() => {
        const links = [...document.querySelectorAll('tbody th a')];
        const said = document.querySelector('[role=main] span[aria-live]');
        return (
          said.textContent === note &&
          links.every(link => matching.has(link.textContent)) &&
          (links.length === rows || isEnough(links))
        );
      })
      .then(painted => painted - input);
  const fillWindow = links =>
    links.at(-1)?.getBoundingClientRect().bottom >= window.innerHeight;
  window.answered = Promise.all([
    whenShown(fillWindow),
    whenShown(() => false),
  ]);
}

/** Each input, with the apps that it should leave. Places are found beforehand, since that keeps the page busy. */
async function inputsOf(page) {
  const text = '7-app-15';
  const found = length =>
    length > 0 ? app => app.name.includes(text.slice(0, length)) : undefined;
  const press = key => () => page.keyboard.press(key);
  const inputs = [
    [press('x'), () => false],
    [press('Backspace'), undefined],
    ...[...text].map((key, index) => [press(key), found(index + 1)]),
    ...[...text].map((_, index) => [
      press('Backspace'),
      found(text.length - index - 1),
    ]),
  ];
  for (const [label, matches] of Object.entries(TILES)) {
    const { x, y } = await page.getByText(label, { exact: true }).boundingBox();
    const click = () => page.mouse.click(x + 1, y + 1);
    inputs.push([click, matches], [click, undefined]);
  }
  await page.getByPlaceholder('Search apps').focus();
  return inputs;
}

async function timeFilters(page, apps) {
  const format = count => count.toLocaleString('en-US');
  const durations = [];
  let before = '';
  for (const [act, matches] of await inputsOf(page)) {
    const names = apps.filter(matches ?? Boolean).map(({ name }) => name);
    const note = matches ? `${format(names.length)} of ${format(APPS)}` : '';
    const rows = Math.min(names.length, ROWS_PER_PAGE);
    await sleep(BETWEEN_INPUTS_MS);
    // A key that leaves the same apps has no answer to wait for.
    if (note === before) {
      await act();
      continue;
    }
    await page.evaluate(watchFilter, { names, note, rows });
    await act();
    durations.push(await page.evaluate(() => window.answered));
    before = note;
  }
  return durations;
}

/** The dashboard with 5,000 apps. `troubled` is the status of an app that has findings. */
export async function measureTable(backend, browser, troubled) {
  const status = enlarge(await backend.status(), troubled);
  const viewers = new Viewers(backend);
  const bytes = gzipSync(JSON.stringify(status));
  const path = await viewers.keepAsConstant('table', bytes, 'gzip');
  viewers.leave();

  const page = await openDashboard(
    browser,
    `${backend.url}/cluster-migration`,
    async blank => {
      // The backend's intervals are shortened. Without its signals the page asks every 10 seconds, as is usual.
      await blank.routeWebSocket(/signals/, () => {});
      await blank.addInitScript(redirectList, {
        path: backend.url + path,
        rows: ROWS_PER_PAGE,
      });
    },
  );
  try {
    const usable = await page.evaluate(() => window.usable);
    const answers = [];
    for (let round = 0; round < ROUNDS; round++) {
      answers.push(...(await timeFilters(page, status.apps)));
    }
    const [inView, whole] = [0, 1].map(nth => answers.map(it => it[nth]));
    const spread = durations =>
      [0.5, 0.95, 1].map(it => quantile(durations, it).toFixed(0)).join(', ');
    return [
      {
        measure: 'A table of 5,000 apps, from the first byte of its data',
        target: `Usable within ${USABLE_MS / 1000} s`,
        figure: `${usable.toFixed(0)} ms`,
        holds: usable <= USABLE_MS,
      },
      {
        measure: 'A filter of that table: median, p95, longest',
        target: `Answers within ${FILTER_MS} ms`,
        figure: `${spread(inView)} ms; with the rows out of view, ${spread(whole)} ms`,
        holds: quantile(inView, 0.95) <= FILTER_MS,
      },
    ];
  } finally {
    await page.close();
  }
}
